#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_floors(Rulebook& rulebook);

}  // namespace labyrinth
