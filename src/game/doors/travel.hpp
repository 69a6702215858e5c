#pragma once

#include "game/doors/chart.hpp"
#include "game/doors/naming.hpp"

namespace labyrinth {

struct PassDoor {
  static constexpr std::string_view verb = "door";
  int number = 0;
};
LABYRINTH_FIELDS(PassDoor, number)

struct GoHome {
  static constexpr std::string_view verb = "home";
};
LABYRINTH_NO_FIELDS(GoHome)

struct Travel {
  static constexpr std::string_view verb = "travel";
  std::string venue;
};
LABYRINTH_FIELDS(Travel, venue)

struct Warp {
  static constexpr std::string_view verb = "warp";
  std::optional<std::string> place;
};
LABYRINTH_FIELDS(Warp, place)

/// Asks where an agent may warp to: venues, each by its own name or by that of someone there.
struct ListingWarps {
  const AgentId& agent;
  std::vector<Nameable> places;
};

std::vector<Nameable> warps_of(Transaction& tx, const AgentId& agent);

/// Goes through one of the venue's doors, counted from 0, as when the agent walks into it.
Reply walk_into_door(Transaction& tx, Agent& agent, size_t door);

void add_travel(Rulebook& rulebook);

}  // namespace labyrinth
