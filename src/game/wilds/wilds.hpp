#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_wilds(Rulebook& rulebook);

}  // namespace labyrinth
