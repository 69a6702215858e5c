#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct Look {
  static constexpr std::string_view verb = "look";
  std::optional<std::string> thing;
};
LABYRINTH_FIELDS(Look, thing)

/// Each system adds what it keeps in the agent's venue.
struct Describing {
  const Agent& agent;
  Reply& reply;
};

/// Whoever knows the thing sets `answer`, or else adds the names that were perhaps meant.
struct LookingAt {
  const Agent& agent;
  std::string_view thing;
  std::optional<Reply> answer;
  std::vector<std::string> names;
};

Reply describe_venue(Transaction& tx, const Agent& agent);

void add_looking(Rulebook& rulebook);

}  // namespace labyrinth
