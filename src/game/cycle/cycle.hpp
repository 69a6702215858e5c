#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_cycle(Rulebook& rulebook);

}  // namespace labyrinth
