#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth::society {

bool is_wanted(Transaction& tx, const AgentId& agent);

/// Puts a price on an attacker, or raises it, and fills it from their purse. With no `victim`,
/// what nobody claims goes to the till.
void post_bounty(Transaction& tx, const AgentId& outlaw, const AgentId& victim);

void add_bounties(Rulebook& rulebook);

}  // namespace labyrinth::society
