#pragma once

#include "game/floors/warren.hpp"

namespace labyrinth::floors {

/// A link that is open only in some timelines.
struct Gate {
  size_t link = 0;
  std::vector<int> open_in;
};

/// Where a floor begins and ends, and what stands between.
struct Route {
  size_t start = 0;  ///< These are rooms, and none is a vault.
  size_t onward = 0;
  std::vector<size_t> branches;
  std::vector<Gate> gates;
};

/// Draws `shifts` frontiers between the start and the way onward, and makes a gate of every link
/// across each. No timeline opens two frontiers in a row, and timeline 1 never opens the first, so
/// each costs a shift. Nothing if the rooms are too few for that.
std::optional<Route> plan_route(const Warren& warren, int timelines, int shifts, size_t branches,
                                Dice& dice);

}  // namespace labyrinth::floors
