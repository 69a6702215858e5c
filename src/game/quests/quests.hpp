#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// Generated quests: the search for Tristan, side errands, and the factions that set them.
void add_search(Rulebook& rulebook);

}  // namespace labyrinth
