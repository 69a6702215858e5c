#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_browse(Rulebook& rulebook);

}  // namespace labyrinth
