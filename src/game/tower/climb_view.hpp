#pragma once

#include "game/tower/ascent.hpp"

// A climb as clients are shown it.
namespace labyrinth::climbing {

/// Such as "Factory, depth 4".
std::string floor_title(const Ascent& ascent);

struct FeatureSight : Point {
  FeatureKind kind = FeatureKind::exit;
  std::string name;
  std::string glyph;
  std::string color;
  std::string icon;
  std::string line;
};
LABYRINTH_FIELDS_AFTER(FeatureSight, Point, kind, name, glyph, color, icon, line)

/// Those of this timeline that the climber knows of, exits first.
std::vector<FeatureSight> features_known(Ascent& ascent);

struct RouteStop {
  int depth = 0;
  std::string name;
  bool branch = false;
  bool here = false;
};
LABYRINTH_FIELDS(RouteStop, depth, name, branch, here)

std::vector<RouteStop> route_so_far(const Ascent& ascent);

/// `data.climb`, `data.creatures` and the picture.
void add_climb_data(Ascent& ascent, Reply& reply);

void add_climb_view(Rulebook& rulebook);

}  // namespace labyrinth::climbing
