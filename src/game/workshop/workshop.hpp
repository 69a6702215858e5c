#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::workshop {

void add_workshop(Rulebook& rulebook);

}  // namespace labyrinth::workshop
