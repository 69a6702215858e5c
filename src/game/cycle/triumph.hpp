#pragma once

#include "game/cycle/passenger.hpp"

namespace labyrinth::turning {

struct Triumphed {
  const AgentId& agent;
  Feat feat;
  const Card& ending;  ///< The legend, or the Tower's ending.
};

/// Buys the world time, marks the cycle, and gives the words and the choice that follow an ending.
Reply triumph(Transaction& tx, const AgentId& agent, Feat feat, const Card& ending);

Action rebirth_action();

void add_triumphs(Rulebook& rulebook);

}  // namespace labyrinth::turning
