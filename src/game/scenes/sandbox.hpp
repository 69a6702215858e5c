#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// The verb `ink`, which plays anyone's script with no effect on the world.
void add_sandbox(Rulebook& rulebook);

}  // namespace labyrinth
