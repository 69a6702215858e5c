#pragma once

#include "engine/rulebook.hpp"

// What players do with and to each other. Each of the three is a group of verbs.
namespace labyrinth::society {

void add_society(Rulebook& rulebook);
void add_fellowship(Rulebook& rulebook);
void add_quarrels(Rulebook& rulebook);

}  // namespace labyrinth::society
