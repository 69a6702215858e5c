#pragma once

#include "game/props/prop.hpp"

// How props find their way back to the pool with nobody's help.
namespace labyrinth {

/// An agent has stayed away too long. Whatever is set aside for them should be handed back now.
struct Absent {
  const Agent& agent;
};

void start_weathering(Transaction& tx, const Prop& prop);
void stop_weathering(Transaction& tx, const Prop& prop);

/// Sees that a holder who stays away gives up what others could have.
void watch_for_absence(Transaction& tx, const AgentId& holder);

void add_decay(Rulebook& rulebook);

}  // namespace labyrinth
