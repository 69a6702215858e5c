#pragma once

#include <functional>

#include "game/wilds/biome_card.hpp"
#include "space/noise.hpp"

namespace labyrinth {

/// How far a tree spreads from its trunk.
inline constexpr int widest_crown = 3;

/// Calls `put` for each voxel of a tree that stands at `foot`, the trunk first. The same `noise`
/// and `foot` always give the same tree.
void grow_tree(const Tree& tree, Cell foot, const Noise& noise,
               const std::function<void(Cell, const CardId&)>& put);

}  // namespace labyrinth
