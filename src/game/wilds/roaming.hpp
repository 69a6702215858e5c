#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// `step`, `walk` and `explore` in the Wilds.
void add_roaming(Rulebook& rulebook);

}  // namespace labyrinth
