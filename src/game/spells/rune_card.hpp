#pragma once

#include "game/combat/power.hpp"

namespace labyrinth {

/// In the order in which a spell names them.
enum class RuneSort { form, element, modifier };
LABYRINTH_ENUM(RuneSort, form, element, modifier)

struct RuneCard : Card {
  static constexpr std::string_view kind = "rune", folder = "runes";

  RuneSort sort = RuneSort::element;
  double cost = 1;
  std::vector<CardId> venues;
  Formula when;
  std::string sign;     ///< Said in its venues until it is known.
  std::string finding;  ///< Said when it is studied.

  // A form has one of these.
  std::optional<Power> shape;
  bool rift = false;

  // What an element does to foes, and for its caster.
  std::optional<Power> harm;
  std::optional<Power> boon;

  // What a form or a modifier changes.
  double strength = 1;
  double lasting = 1;
  double time = 1;
  int reach = 0;
  int radius = 0;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(RuneCard, Card, sort, cost, venues, when, sign, finding, shape, rift, harm,
                       boon, strength, lasting, time, reach, radius)

}  // namespace labyrinth
