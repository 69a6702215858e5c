#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// Asks what an agent's belongings add to them.
struct Appraising {
  AgentId agent;
  int attack = 0;
  int defense = 0;
  int64_t coins = 0;
  int64_t debt = 0;
  std::vector<std::string> worn;  ///< Each with its article.
};

const Appraising& appraisal_of(Transaction& tx, const AgentId& agent);

/// `me`, `inspect` and the `sheet` part of a view.
void add_sheet(Rulebook& rulebook);

}  // namespace labyrinth
