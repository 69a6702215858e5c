#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::eliza {

void add_eliza(Rulebook& rulebook);

}  // namespace labyrinth::eliza
