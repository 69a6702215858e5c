#pragma once

#include "terminal/paint/canvas.hpp"

/// The known world, from the reply to `map`.
namespace labyrinth::terminal {

struct ChartVenue {
  std::string id;
  std::string name;
  std::string color;
  std::string landmark;
  double x = 0;
  double y = 0;
  std::optional<int> depth;
  int unknown_doors = 0;
  bool goal = false;
  std::string line;  ///< Empty if no command goes there.
};
LABYRINTH_FIELDS(ChartVenue, id, name, color, landmark, x, y, depth, unknown_doors, goal, line)

struct ChartPassage {
  std::string from;
  std::string to;
};
LABYRINTH_FIELDS(ChartPassage, from, to)

struct WorldChart {
  std::string name;
  std::string here;
  std::vector<ChartVenue> venues;
  std::vector<ChartPassage> passages;
};
LABYRINTH_FIELDS(WorldChart, name, here, venues, passages)

/// A chart too large for `area` is centred on the chosen venue. Each venue is a `@venue` target.
void paint_chart(Canvas& canvas, Area area, const WorldChart& chart, size_t chosen);

/// The nearest venue that lies that way from `from`, or else `from`.
size_t venue_towards(const WorldChart& chart, size_t from, Direction direction);

}  // namespace labyrinth::terminal
