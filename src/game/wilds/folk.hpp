#pragma once

#include "game/wilds/settlement.hpp"

namespace labyrinth {

struct AskSettlement {
  static constexpr std::string_view verb = "settlement";
};
LABYRINTH_NO_FIELDS(AskSettlement)

/// One of the few of a settlement's people who are out of doors.
struct Villager {
  std::string name;
  std::string color;
  Point point;  ///< In the region.
  size_t number = 0;
};

std::vector<Villager> villagers_of(Transaction& tx, const Settlement& settlement);

/// The one who stands on this point of the agent's region, speaking.
std::optional<Reply> greet_villager_at(Transaction& tx, const Agent& agent, Point point);

/// A paragraph on its size and mood.
std::string settlement_in_words(const Settlement& settlement);

void add_folk(Rulebook& rulebook);

}  // namespace labyrinth
