#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// Shows an agent the Wilds around them as if they were one place.
void add_window(Rulebook& rulebook);

}  // namespace labyrinth
