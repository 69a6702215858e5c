#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::society {

void add_parties(Rulebook& rulebook);

}  // namespace labyrinth::society
