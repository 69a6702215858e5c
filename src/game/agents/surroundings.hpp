#pragma once

#include "game/agents/agent.hpp"
#include "space/bit_grid.hpp"

namespace labyrinth {

/// A view is being made. Each system adds what it keeps on cells that the agent perceives.
struct Surveying {
  const Agent& agent;
  const Place& place;
  const BitGrid& lit;
  const BitGrid& seen;
  View& view;
};

/// The `place`, `terrain` and `agents` parts of a view.
void add_surroundings(Rulebook& rulebook);

}  // namespace labyrinth
