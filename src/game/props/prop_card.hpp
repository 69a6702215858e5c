#pragma once

#include "cards/card.hpp"
#include "cards/script.hpp"

namespace labyrinth {

struct PropCard : Card {
  static constexpr std::string_view kind = "prop", folder = "props";

  double discovery = 100;
  std::optional<int> count;  ///< How many may exist at once; none means any number.
  int attack = 0;
  int defense = 0;
  double weight = 0;
  std::optional<int> value;  ///< In coins; none means that it follows from its numbers.
  std::vector<std::string> utility;
  CardId venue;
  std::string slot;
  std::optional<std::string> article;
  bool starting = false;
  bool bound = false;
  bool browsable = true;
  bool consumed = false;
  Script on_use;
  Script on_cycle;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;

  /// `starting`, or the listing of the venue where `browse` finds it.
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(PropCard, Card, discovery, count, attack, defense, weight, value, utility,
                       venue, slot, article, starting, bound, browsable, consumed, on_use, on_cycle)

/// The card, or an inert placeholder while its deck is away.
const PropCard& prop_card(const Catalogue& cards, const CardId& id);

}  // namespace labyrinth
