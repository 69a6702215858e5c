#pragma once

#include "game/tower/climb.hpp"
#include "game/tower/records.hpp"

namespace labyrinth::climbing {

/// How a climb ends: in an ending, in a fall to `cause`, or else as `cause` says.
struct Outcome {
  const EndingCard* ending = nullptr;
  std::string cause;
  bool fell = false;
};

/// After the climb is gone, and before any death that it brings.
struct ClimbEnded {
  const AgentId& agent;
  Stakes stakes;
  const ClimbRecord& record;
  const EndingCard* ending;
  Reply& reply;
};

const EndingCard& summit_ending(Transaction& tx, const Climb& climb, const AgentId& agent);

/// Scores it and clears it away. A fall in the Tower itself is a death.
Reply end_climb(Transaction& tx, const Climber& climber, const Outcome& outcome);

void add_ending(Rulebook& rulebook);

}  // namespace labyrinth::climbing
