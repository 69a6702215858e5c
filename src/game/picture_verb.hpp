#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_picture_verb(Rulebook& rulebook);

}  // namespace labyrinth
