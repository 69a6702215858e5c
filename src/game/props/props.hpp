#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_props(Rulebook& rulebook);

}  // namespace labyrinth
