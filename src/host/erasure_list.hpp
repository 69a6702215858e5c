#pragma once

#include "host/world.hpp"

namespace labyrinth {

/// Keeps a list of erased accounts in a file outside the world, an id on each line, so that putting
/// a backup in the world's place brings none of them back. Erases those that are there now, and
/// adds to the list from then on.
Result<> keep_erasure_list(World& world);

}  // namespace labyrinth
