#pragma once

#include "engine/rulebook.hpp"

// The verbs of a fight, as they are in a duel.
namespace labyrinth::society {

void add_duelling(Rulebook& rulebook);

}  // namespace labyrinth::society
