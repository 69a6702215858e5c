#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth::society {

/// Asks whether an agent stands where the rule `guarded` allows no murder.
struct Sheltering {
  const Agent& agent;
  bool sanctuary = false;
};

void add_murder(Rulebook& rulebook);

}  // namespace labyrinth::society
