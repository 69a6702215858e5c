#pragma once

#include "terminal/client/sightings.hpp"

/// The view in words, for those who do not see the map. Each is a sentence or two, or empty.
namespace labyrinth::terminal {

/// Health, and in a climb the depth and whatever else is gauged.
std::string tell_condition(const WorldView& view);

/// Which timelines are open on this cell.
std::string tell_watch(const WorldView& view);

/// What it is and where; for a creature, also its health and intent.
std::string tell_sighting(const WorldView& view, const Sighting& sighting);

/// Where blows are about to fall, and which steps lead out of their way.
std::string tell_peril(const WorldView& view);

/// The nearest of each kind of furniture, water and obstacle.
std::string tell_scenery(const WorldView& view);

/// The directions in which a step can be taken.
std::string tell_ways(const WorldView& view);

/// How far it is clear in one direction, and what comes then.
std::string tell_direction(const WorldView& view, Direction direction);

}  // namespace labyrinth::terminal
