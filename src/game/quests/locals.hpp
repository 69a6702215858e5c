#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::searching {

/// The county's people: where they stand, and what they say.
void add_locals(Rulebook& rulebook);

}  // namespace labyrinth::searching
