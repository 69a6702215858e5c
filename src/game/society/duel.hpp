#pragma once

#include "game/agents/agent.hpp"
#include "game/combat/fray.hpp"

// What a duel stores, and how it ends.
namespace labyrinth::society {

struct DuelRules {
  Duration duel_patience = std::chrono::minutes(2);  ///< For a challenge, and for each turn.

  Result<> validate() const;
};
LABYRINTH_FIELDS(DuelRules, duel_patience)

/// An agent, or else a person.
struct DuelSide {
  AgentId agent;
  CardId person;
  std::string person_name;
  Actor body;              ///< Its wounds do not heal while the duel lasts.
  bool automatic = false;  ///< Its strategy takes its turns.
  CardId strategy;
};
LABYRINTH_FIELDS(DuelSide, agent, person, person_name, body, automatic, strategy)

struct Duel {
  static constexpr std::string_view kind = "duel";

  std::string id;
  DuelSide challenger;
  DuelSide challenged;
  int turns = 0;

  const DuelSide& side_of(const AgentId& agent) const {
    return challenger.agent == agent ? challenger : challenged;
  }
  const DuelSide& rival_of(const AgentId& agent) const {
    return challenger.agent == agent ? challenged : challenger;
  }
  const DuelSide& to_move() const {
    return challenger.body.due < challenged.body.due ? challenger : challenged;
  }
};
LABYRINTH_FIELDS(Duel, id, challenger, challenged, turns)

const Duel* duel_of(Transaction& tx, const AgentId& agent);
std::string side_name(Transaction& tx, const DuelSide& side);

/// Stores it, and starts the clock on whoever is to move.
void keep_duel(Transaction& tx, const Duel& duel);

/// Each of these ends the duel, so `duel` is a copy and not the stored record.
void call_off(Transaction& tx, const Duel& duel, const std::string& news);
void lose_duel(Transaction& tx, const Duel& duel, const DuelSide& loser);
void forfeit_duel(Transaction& tx, const AgentId& loser);

void add_duels(Rulebook& rulebook);

}  // namespace labyrinth::society
