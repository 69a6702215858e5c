#pragma once

#include "game/places/place.hpp"
#include "game/wilds/land.hpp"

namespace labyrinth {

struct MadeLand {
  std::vector<PaletteEntry> palette;
  Voxels voxels;
};

/// The voxels of the 64 by 64 columns from `corner`, which need not be a region's. A settlement's
/// own buildings come later, from its plots.
MadeLand make_land(const Land& land, Point corner);

}  // namespace labyrinth
