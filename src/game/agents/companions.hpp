#pragma once

#include "game/agents/agent.hpp"

// Who is with whom.
namespace labyrinth {

/// Whether both are alive and in one place, in body as well as in name.
bool are_together(const Agent& one, const Agent& other);

/// The others in the agent's place who are up and about, dead or alive.
std::vector<const Agent*> awake_company(Transaction& tx, const Agent& agent);
bool has_company(Transaction& tx, const Agent& agent);

}  // namespace labyrinth
