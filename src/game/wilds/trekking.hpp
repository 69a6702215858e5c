#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct Trek {
  static constexpr std::string_view verb = "trek";
  std::optional<std::string> place;
};
LABYRINTH_FIELDS(Trek, place)

/// A place in the Wilds, by the name that `trek` takes.
struct NamedRegion {
  std::string name;
  Point at;
  std::optional<Cell> spot;  ///< Within the region, if not its site's.
};

/// Asks what places an agent has been told the way to. The first of a name is meant.
struct ListingTreks {
  const AgentId& agent;
  std::vector<NamedRegion> places;
};

/// Whether `trek` works from where the agent stands.
bool can_set_out(Transaction& tx, const Agent& agent);

Reply trek(Transaction& tx, Agent& agent, const Trek& args);

/// The way out into the Wilds, the way back, and journeys to places known.
void add_trekking(Rulebook& rulebook);

}  // namespace labyrinth
