#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::turning {

/// What the last cycle left at the trailhead: its fighters as heroes, and signposts to the rest.
void add_heroes(Rulebook& rulebook);

}  // namespace labyrinth::turning
