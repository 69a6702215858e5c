#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// Asks what the dead might do while they wait. Listeners offer it in the reply.
struct Lingering {
  Reply& reply;
};

}  // namespace labyrinth
