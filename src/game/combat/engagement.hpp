#pragma once

#include "game/agents/agent.hpp"

// How fights outside the Tower mesh with everything else that an agent does.
namespace labyrinth {

/// A point as the agent's view has it. Where that is not the place's own, a listener moves it.
struct Pointing {
  const Agent& agent;
  Point point;
};

/// Whether a creature is hunting the agent from near by, with no door at hand.
bool is_in_a_fight(Transaction& tx, const Agent& agent);

void add_engagement(Rulebook& rulebook);

}  // namespace labyrinth
