#pragma once

#include "game/floors/floor_plan.hpp"
#include "game/support/test_world.hpp"

namespace labyrinth {

/// The tower deck, and these files after it.
Loaded load_tower_deck(const DeckFiles& more = {});
const Catalogue& tower_cards();

struct Inspection {
  std::vector<std::string> faults;  ///< Each promise of `generate_floor` that the plan breaks.
  int shifts = 0;                   ///< The fewest that reach the way onward.
};

Inspection inspect_floor(const Catalogue& cards, const TowerCard& tower,
                         const FloorAddress& address, const FloorPlan& plan);

}  // namespace labyrinth
