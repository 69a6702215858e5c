#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_towns(Rulebook& rulebook);

}  // namespace labyrinth
