#pragma once

#include "cards/card.hpp"
#include "cards/formula.hpp"

namespace labyrinth {

/// Who a person is in one venue.
struct PersonRole {
  CardId venue;
  Formula when;
  std::string role;
  std::optional<int> x;
  std::optional<int> y;
  std::vector<CardId> scenes;
  std::vector<CardId> hints;
  std::vector<std::string> lines;
};
LABYRINTH_FIELDS(PersonRole, venue, when, role, x, y, scenes, hints, lines)

struct PersonCard : Card {
  static constexpr std::string_view kind = "person", folder = "people";
  static constexpr size_t most_roles = 50;

  std::vector<PersonRole> roles;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;

  /// The listing of each role's venue, and `scene:ID`.
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(PersonCard, Card, roles)

}  // namespace labyrinth
