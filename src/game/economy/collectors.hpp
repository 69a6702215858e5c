#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// Scenes tagged `collector` waylay those in default.
void add_collectors(Rulebook& rulebook);

}  // namespace labyrinth
