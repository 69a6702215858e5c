#pragma once

#include "game/agents/agent.hpp"
#include "game/agents/nature.hpp"
#include "game/combat/battle.hpp"

// What an agent brings to a fight.
namespace labyrinth {

/// Each system adds the figures and moves that it gives, such as spells.
struct Mustering {
  const Agent& agent;
  Prowess& prowess;
  int attack = 0;  ///< Added to the plain blow.
};

/// A move was used that is on no card. Whoever mustered it takes its price.
struct Invoked {
  const AgentId& agent;
  const Move& move;
};

enum class Muster {
  own,       ///< Their attributes, belongings, skills and daemon.
  standard,  ///< The same as everyone's.
};

Stats stats_from(const Attributes& attributes);

/// All but the plain blow, which `arm` adds once Strength is settled. Gives the attack for that.
int muster(Transaction& tx, const Agent& agent, Muster kind, Prowess& prowess);
void arm(Prowess& prowess, int attack);

/// Uses up the prop that a skill spends, and emits Invoked.
void pay_for_move(Battle& battle, const Move& move);

}  // namespace labyrinth
