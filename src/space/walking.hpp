#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "space/voxels.hpp"

namespace labyrinth {

inline constexpr int highest_climb = 1;
inline constexpr int deepest_drop = 3;

/// An actor's cell is that of its feet. It needs a solid voxel beneath and two that are not solid.
bool can_stand(const Voxels& voxels, Cell feet);

/// The lowest place to stand in a column.
std::optional<Cell> footing(const Voxels& voxels, Point column);

/// Where a step leads, if it can be taken. Climbing needs room overhead, and dropping a clear
/// fall. A diagonal step may cut a corner.
std::optional<Cell> step(const Voxels& voxels, Cell from, Direction direction);

/// A shortest walk to any height in the column `to`, without its start: empty if already there.
/// Of equally short walks it prefers those with few diagonals that keep near the straight line.
/// `may_enter`, if given, must allow every column entered, the last included.
std::optional<std::vector<Cell>> find_path(const Voxels& voxels, Cell from, Point to,
                                           const std::function<bool(Point)>& may_enter = {});

}  // namespace labyrinth
