#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_combat(Rulebook& rulebook);

}  // namespace labyrinth
