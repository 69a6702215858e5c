#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_scenes(Rulebook& rulebook);

}  // namespace labyrinth
