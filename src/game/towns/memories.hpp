#pragma once

#include "game/doors/memory_card.hpp"
#include "game/props/prop.hpp"

namespace labyrinth {

/// Those whose keys the agent carries.
std::vector<const MemoryCard*> memories_in_hand(Transaction& tx, const AgentId& agent);

void add_memories(Rulebook& rulebook);

}  // namespace labyrinth
