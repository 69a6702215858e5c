#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// What the world keeps for players who come through a chat server.
void add_chat(Rulebook& rulebook);

}  // namespace labyrinth
