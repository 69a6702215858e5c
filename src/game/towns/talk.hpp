#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_talk(Rulebook& rulebook);

}  // namespace labyrinth
