#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth::society {

/// `world` is being answered. Whoever keeps the calendar says how late it is.
struct Reckoning {
  const Agent& agent;
  Reply& reply;
  int cycle = 1;
  double maelstrom = 0;  ///< From 0 to 1.
};

void add_world(Rulebook& rulebook);

}  // namespace labyrinth::society
