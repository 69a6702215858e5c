#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth::society {

/// What an account has done, by words such as `duel`.
struct Repute {
  static constexpr std::string_view kind = "repute";

  AgentId id;
  std::map<std::string, int> deeds;
  std::map<std::string, int> lately;  ///< In this life.
};
LABYRINTH_FIELDS(Repute, id, deeds, lately)

/// After a deed.
struct DeedNoted {
  const AgentId& agent;
  std::string_view deed;
};

/// Something has happened to an agent that may have earned them a title or a trait.
struct Reviewing {
  const Agent& agent;
};

void note_deed(Transaction& tx, const AgentId& agent, std::string_view deed);

void add_repute(Rulebook& rulebook);

}  // namespace labyrinth::society
