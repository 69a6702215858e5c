#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// Starts the id of every place that is one of many under the same sky.
inline constexpr std::string_view outdoors_prefix = "@wilds/";

inline bool is_outdoors(const PlaceId& place) {
  return place.text.starts_with(outdoors_prefix);
}

/// An agent is about to arrive in a venue. A listener may put them in a place of its own.
struct Alighting {
  const Agent& agent;
  const VenueCard& venue;
  const Place* place = nullptr;
  Cell position;
};

/// Before a venue's own surroundings are shown. A listener that shows others sets `shown`.
struct LookingOut {
  const Agent& agent;
  View& view;
  bool shown = false;
};

/// An agent has made a journey into, across or out of the open, which no door records.
struct Journeyed {
  const Agent& agent;
  PlaceId from;
};

/// Asks that an agent be brought to the side of one who is outdoors.
struct JoiningOutdoors {
  Agent& agent;
  const Agent& leader;
};

/// Puts an agent in a place of the venue that they are in, without a word to anyone.
void set_down(Transaction& tx, Agent& agent, const PlaceId& place, Cell position);

}  // namespace labyrinth
