#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth::society {

struct KarmaShifted {
  const AgentId& agent;
  int karma = 0;
};

int karma_of(Transaction& tx, const AgentId& agent);
void shift_karma(Transaction& tx, const AgentId& agent, int change);

void add_karma(Rulebook& rulebook);

}  // namespace labyrinth::society
