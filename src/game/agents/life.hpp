#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct LifeRules {
  Duration garden_wait = std::chrono::minutes(10);
  bool death = true;
};
LABYRINTH_FIELDS(LifeRules, garden_wait, death)

/// A life begins. The agent has not yet arrived anywhere.
struct Born {
  const Agent& agent;
};

/// The agent still lies where they died.
struct Died {
  const Agent& agent;
};

/// With the rule `death` off, in its place. The agent is about to be sent Home, and loses nothing.
struct Spared {
  const Agent& agent;
};

/// For an agent who is not alive.
void begin_life(Transaction& tx, Agent& agent);

/// Ends a life and sends the agent to wait in the Garden. `cause` is a name, such as a scene's.
void kill(Transaction& tx, Agent& agent, std::string_view cause);

/// How long a dead agent has still to wait.
Duration time_to_rebirth(Transaction& tx, const Agent& agent);

void add_life(Rulebook& rulebook);

}  // namespace labyrinth
