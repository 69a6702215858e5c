#pragma once

#include <variant>

#include "base/reflect.hpp"

// A sketch is all that a picture shows, as plain values that any thread may paint.

namespace labyrinth::paint {

/// How a card looks.
struct Emblem {
  std::string icon;
  std::string glyph;
  std::string color;
};
LABYRINTH_FIELDS(Emblem, icon, glyph, color)

// These read the parts of a view that have the same fields.

struct Block : Emblem {
  std::string shape;
  std::string texture;
  std::string glow;
  std::string ground;
  int level = 1;
};
LABYRINTH_FIELDS_AFTER(Block, Emblem, shape, texture, glow, ground, level)

struct Terrain {
  std::map<std::string, std::string> rows;
  std::map<std::string, std::string> lit;
  std::map<std::string, Block> legend;
};
LABYRINTH_FIELDS(Terrain, rows, lit, legend)

/// Something on a cell.
struct Piece : Emblem {
  int x = 0;
  int y = 0;
  int z = 0;
  std::string name;
};
LABYRINTH_FIELDS_AFTER(Piece, Emblem, x, y, z, name)

struct Figure : Piece {
  bool alive = true;
  bool own = false;
};
LABYRINTH_FIELDS_AFTER(Figure, Piece, alive, own)

struct Doorway : Piece {
  bool known = false;
};
LABYRINTH_FIELDS_AFTER(Doorway, Piece, known)

/// What stands on the terrain.
struct Cast {
  std::vector<Doorway> doors;  ///< Each is named by its number.
  std::vector<Piece> props;
  std::vector<Figure> agents;
};
LABYRINTH_FIELDS(Cast, doors, props, agents)

struct ViewSketch : Cast {
  std::string name;
  std::string tint;
  Terrain terrain;
};
LABYRINTH_FIELDS_AFTER(ViewSketch, Cast, name, tint, terrain)

struct Bar {
  std::string label;
  double value = 0;
  std::string color;
  bool own = false;
};
LABYRINTH_FIELDS(Bar, label, value, color, own)

struct ChartSketch {
  static constexpr size_t max_bars = 24;

  std::string title;
  std::vector<Bar> bars;
};
LABYRINTH_FIELDS(ChartSketch, title, bars)

using Sketch = std::variant<ViewSketch, ChartSketch>;

}  // namespace labyrinth::paint
