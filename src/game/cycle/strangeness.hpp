#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::turning {

/// What the present omen does to places: its sights, foes, scars and rifts.
void add_strangeness(Rulebook& rulebook);

}  // namespace labyrinth::turning
