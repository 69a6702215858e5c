#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// Each system adds to a sheet what the sender may know of this agent, and may do about them.
struct Introducing {
  const Agent& agent;
  Reply& reply;
};

}  // namespace labyrinth
