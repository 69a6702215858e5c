#pragma once

#include "game/places/scenery.hpp"
#include "game/wilds/region.hpp"

namespace labyrinth {

inline constexpr int window_side = 80;

/// A box of the Wilds' voxels that may cross regions. Its palette starts with air and the unseen.
using Tract = Scenery;
inline constexpr uint8_t unseen_index = 1;

/// The corner of the window that is shown to someone at `point`.
Point window_origin(Point point);

/// The regions that the columns from `origin` lie in.
std::vector<Point> regions_under(Point origin, Point size = {window_side, window_side});

/// `origin` and `size` are in whole chunks. A region that has not been made is air.
Tract load_tract(Transaction& tx, Point origin, Point size = {window_side, window_side});

/// The agent's window with all that is in it, and the same with only what they perceive.
Tract load_window(Transaction& tx, const Agent& agent);
Tract perceived_window(Transaction& tx, const Agent& agent);

/// The cell of a column in which to stand that is nearest to `cell`, the lower of two.
std::optional<Cell> nearest_footing(const Voxels& voxels, Cell cell);

}  // namespace labyrinth
