#pragma once

#include "terminal/client/world_view.hpp"

namespace labyrinth::terminal {

/// Something on the map, and what can be done about it. It refers to its view.
struct Sighting {
  enum class Kind { foe, creature, person, feature, prop, door };

  Kind kind;
  Point at;
  std::string name;
  std::string glyph;
  std::string color;
  std::string line;     ///< The obvious thing to do.
  std::string examine;  ///< Empty where examining its cell says all.
  std::string id;
  const SeenCreature* creature = nullptr;
};

/// By kind, and then the nearest first. Of those on one cell, the first is the one that shows.
std::vector<Sighting> sightings_in(const WorldView& view);

struct Landmark {
  const SeenTile* tile;
  Point at;
};

/// The nearest cell in sight of each kind but plain walls and floors: obstacles first, and then by
/// distance.
std::vector<Landmark> scenery_in_sight(const WorldView& view);

/// The command that says most about a cell.
std::string line_to_examine(const WorldView& view, Point point);

/// The command for a click on a cell.
std::string line_to_reach(const WorldView& view, Point point);

/// How many cells in a straight line are known to be walkable.
int clear_cells(const WorldView& view, Direction direction);

/// The walk along them, which stops short of a door, or else one step.
std::string line_to_run(const WorldView& view, Direction direction);

/// "here", "next to you, east", or "3 north and 1 west".
std::string bearing(Point from, Point to);

}  // namespace labyrinth::terminal
