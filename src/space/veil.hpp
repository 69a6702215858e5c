#pragma once

#include "space/voxels.hpp"

namespace labyrinth {

/// How far daylight comes in under cover, and how far an actor makes things out without it.
inline constexpr int daylight_reach = 2;
inline constexpr int lantern_reach = 12;

/// Replaces with `unseen` every voxel that is neither lit nor next to one that is. Light comes from
/// the sky and from an actor, and spreads through all that is not opaque. At most 64 voxels high.
void veil(Voxels& voxels, Cell feet, uint8_t unseen);

}  // namespace labyrinth
