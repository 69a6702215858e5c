#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_places(Rulebook& rulebook);

}  // namespace labyrinth
