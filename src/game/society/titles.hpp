#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth::society {

/// Those whose cards are in the world.
size_t count_titles(Transaction& tx, const AgentId& agent);

struct TitleGranted {
  const AgentId& agent;
  const Card& title;
};

void add_titles(Rulebook& rulebook);

}  // namespace labyrinth::society
