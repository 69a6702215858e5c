#pragma once

#include "game/doors/atlas.hpp"

namespace labyrinth {

struct Explore {
  static constexpr std::string_view verb = "explore";
};
LABYRINTH_NO_FIELDS(Explore)

/// From a venue to the nearest door that hides a new one or, failing that, to a venue not yet
/// seen. Empty if there is neither.
Route route_to_novelty(const Atlas& atlas, const CardId& from);

void add_exploring(Rulebook& rulebook);

}  // namespace labyrinth
