#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_spells(Rulebook& rulebook);

}  // namespace labyrinth
