#pragma once

#include "game/agents/agent.hpp"

// How much of the server an account's scripts may take, counted in Ink steps and never in time.
namespace labyrinth {

/// Refuses while the account has overspent.
Result<> check_ink_budget(Transaction& tx, const AgentId& agent);

void spend_ink_steps(Transaction& tx, const AgentId& agent, int64_t steps);

/// The same, even if the command is then refused, as when a script will not compile.
void charge_ink_steps(Transaction& tx, const AgentId& agent, int64_t steps);

/// What compiling or loading a script costs.
inline constexpr int64_t steps_per_source_byte = 4;

void add_ink_budget(Rulebook& rulebook);

}  // namespace labyrinth
