#pragma once

#include "game/agents/agent.hpp"
#include "game/towns/person_card.hpp"

namespace labyrinth {

/// Asks whether a person who belongs in the agent's venue is there for this agent.
struct ExpectingPerson {
  const Agent& agent;
  const PersonCard& person;
  bool absent = false;
};

/// An agent is about to talk to a person for the first time in this life.
struct FirstMeeting {
  const Agent& agent;
  const PersonCard& person;
  Reply impression;  ///< Heads what the person says.
};

/// An agent looks at a person. Each system adds what might be done about them.
struct RegardingPerson {
  const Agent& agent;
  const PersonCard& person;
  Reply& reply;
};

}  // namespace labyrinth
