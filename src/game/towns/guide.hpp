#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// Sees that the first button leads on: through quests, into Memories, and to the Shuffler when the
/// doors have no more to give.
void add_guide(Rulebook& rulebook);

}  // namespace labyrinth
