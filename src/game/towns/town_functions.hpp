#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// The Ink functions of doors, people and quests.
void add_town_functions(Rulebook& rulebook);

}  // namespace labyrinth
