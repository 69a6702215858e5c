#pragma once

#include "space/bit_grid.hpp"
#include "space/voxels.hpp"

namespace labyrinth {

/// What can be seen from a point, all round, by symmetric shadowcasting: of two clear points each
/// sees the other or neither does. An opaque point is seen if light falls on it or it touches a
/// seen clear point. The range is a disc: dx² + dy² <= radius² + radius. Nothing is seen from
/// outside the grid.
BitGrid sight(const BitGrid& opaque, Point from, int radius);

/// The same, replacing `seen` and reusing its memory. `seen` is not `opaque`.
void sight(const BitGrid& opaque, Point from, int radius, BitGrid& seen);

/// The opaque voxels at one height.
BitGrid opaque_at(const Voxels& voxels, int z);

}  // namespace labyrinth
