#pragma once

#include "game/economy/purse.hpp"

// What Eliza pays for: each thing once, whichever life it happens in.
namespace labyrinth {

struct TellNews {
  static constexpr std::string_view verb = "gossip";
};
LABYRINTH_NO_FIELDS(TellNews)

/// What she would pay for the venues and lore that the agent has not yet told her of.
Coins worth_of_news(Transaction& tx, const AgentId& agent);

/// Rewards a deed in full the first time, and half as well each time after. Says what was paid.
Coins reward_deed(Transaction& tx, const AgentId& agent, std::string_view deed, Coins amount);

void add_gossip(Rulebook& rulebook);

}  // namespace labyrinth
