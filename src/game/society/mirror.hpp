#pragma once

#include "game/agents/agent.hpp"

// Where those far below zero are kept, and the way out.
namespace labyrinth::society {

struct Mirrored {
  const AgentId& agent;
};

bool is_mirrored(Transaction& tx, const AgentId& agent);

/// Gives the Mirror something to bring up, such as "murdered Bo".
void note_wrong(Transaction& tx, const AgentId& agent, std::string wrong);

void add_mirror(Rulebook& rulebook);

}  // namespace labyrinth::society
