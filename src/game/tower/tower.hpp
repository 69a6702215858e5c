#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_tower(Rulebook& rulebook);

}  // namespace labyrinth
