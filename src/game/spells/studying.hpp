#pragma once

#include "engine/rulebook.hpp"

// Finding runes where they are written.
namespace labyrinth {

void add_studying(Rulebook& rulebook);

}  // namespace labyrinth
