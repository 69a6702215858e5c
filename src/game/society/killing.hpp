#pragma once

#include "game/agents/agent.hpp"
#include "game/towns/person_card.hpp"

// What duels and murders have in common.
namespace labyrinth::society {

/// Whom a verb is aimed at: exactly one is set.
struct Victim {
  const Agent* agent = nullptr;
  const PersonCard* person = nullptr;
};

/// Another agent who is here and alive, or one of the people of the venue.
Result<Victim> find_victim(Transaction& tx, const Agent& attacker, std::string_view text);

/// One agent is about to kill another.
struct Slaying {
  const AgentId& killer;
  const AgentId& victim;
};

/// A person is dead for this agent, for the rest of this life, and for nobody else.
struct PersonSlain {
  const AgentId& killer;
  const PersonCard& person;
};

void slay(Transaction& tx, const AgentId& killer, const AgentId& victim, std::string_view cause);
void slay_person(Transaction& tx, const AgentId& killer, const PersonCard& person);
bool has_slain(Transaction& tx, const AgentId& agent, const CardId& person);

void add_killing(Rulebook& rulebook);

}  // namespace labyrinth::society
