#pragma once

#include "game/agents/agent.hpp"

// How much of the server an account's scripts may take, counted in Ink steps and never in time.
namespace labyrinth {

/// Refuses while the account has overspent.
Result<> check_ink_budget(Transaction& tx, const AgentId& agent);

void spend_ink_steps(Transaction& tx, const AgentId& agent, int64_t steps);

void add_ink_budget(Rulebook& rulebook);

}  // namespace labyrinth
