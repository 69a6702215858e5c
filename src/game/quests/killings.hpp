#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::searching {

/// What the killing of a local does to their killer's errands, chain and favour.
void add_killings(Rulebook& rulebook);

}  // namespace labyrinth::searching
