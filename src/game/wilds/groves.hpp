#pragma once

#include "game/wilds/region.hpp"

namespace labyrinth {

/// Why this agent could not make the region their grove. The code is `taken`.
Result<> check_claimable(Transaction& tx, const AgentId& agent, const Region& region);

void add_groves(Rulebook& rulebook);

}  // namespace labyrinth
