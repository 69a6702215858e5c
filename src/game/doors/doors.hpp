#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_doors(Rulebook& rulebook);

}  // namespace labyrinth
