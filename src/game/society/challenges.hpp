#pragma once

#include "engine/rulebook.hpp"

// How a duel comes about.
namespace labyrinth::society {

void add_challenges(Rulebook& rulebook);

}  // namespace labyrinth::society
