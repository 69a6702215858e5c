#pragma once

#include "engine/rulebook.hpp"

// Traits that come and go by themselves, from what happens.
namespace labyrinth::society {

void add_traits(Rulebook& rulebook);

}  // namespace labyrinth::society
