#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct Look {
  static constexpr std::string_view verb = "look";
  std::optional<std::string> thing;
};
LABYRINTH_FIELDS(Look, thing)

struct ShowVenue {
  static constexpr std::string_view verb = "venue";
};
LABYRINTH_NO_FIELDS(ShowVenue)

/// By offsets from the agent's feet.
struct Examine {
  static constexpr std::string_view verb = "examine";
  int x = 0;
  int y = 0;
  std::optional<int> z;
};
LABYRINTH_FIELDS(Examine, x, y, z)

/// Each system adds what it keeps on a cell that the agent can see.
struct Examining {
  const Agent& agent;
  Cell cell;
  Reply& reply;
};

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
