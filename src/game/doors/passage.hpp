#pragma once

#include "game/agents/movement.hpp"
#include "game/doors/atlas.hpp"

// Going through doors.
namespace labyrinth {

/// An agent has gone through one of their own doors. Companions may follow with `pass_known_door`.
struct PassedDoor {
  const Agent& agent;
  const PlaceId& from;
  const Door& door;
  bool described;
};

/// Goes where a door leads, whoever's it is. It changes nobody's doors, and asks no condition.
void pass_known_door(Transaction& tx, Agent& agent, const Door& door, bool described = true);

/// Goes through one of the venue's doors, counted from 0, opening it if it is unknown.
Result<> pass_door(Transaction& tx, Agent& agent, size_t number, bool described = true);

/// Passes door after door, and stops early at anything new or anything that wants an answer.
Reply follow_route(Transaction& tx, Agent& agent, const Route& route);

/// Goes somewhere by no door, and so leaves any Memory.
void leap_to(Transaction& tx, Agent& agent, const VenueCard& venue, Way way = Way::summons);

}  // namespace labyrinth
