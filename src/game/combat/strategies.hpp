#pragma once

#include "engine/rulebook.hpp"
#include "game/combat/combat_cards.hpp"

// Which strategies an agent may fight by.
namespace labyrinth {

std::vector<const StrategyCard*> unlocked_strategies(Transaction& tx, const AgentId& agent,
                                                     bool saving);

/// The one chosen, while it is unlocked; else the first that is.
const StrategyCard& strategy_of(Transaction& tx, const AgentId& agent);

/// By name, among those that are unlocked.
Result<const StrategyCard*> find_strategy(Transaction& tx, const AgentId& agent,
                                          std::string_view name);

void add_strategies(Rulebook& rulebook);

}  // namespace labyrinth
