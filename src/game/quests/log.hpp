#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::searching {

/// Names the next step of the search and of each errand, wherever quests are shown, and leads
/// there.
void add_log(Rulebook& rulebook);

}  // namespace labyrinth::searching
