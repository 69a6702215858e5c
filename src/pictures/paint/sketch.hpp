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
  bool elsewhen = false;
  bool obstacle = false;
  std::string form;  ///< These two are for dioramas.
  std::string side;
};
LABYRINTH_FIELDS_AFTER(Block, Emblem, shape, texture, glow, ground, level, elsewhen, obstacle, form,
                       side)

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

/// An exit, a terminal, a rift, a named person or the like.
struct Fixture : Piece {
  std::string kind;
  std::string number;  ///< Only an exit has one.
  std::string label;
};
LABYRINTH_FIELDS_AFTER(Fixture, Piece, kind, number, label)

struct Mark {
  int x = 0;
  int y = 0;
};
LABYRINTH_FIELDS(Mark, x, y)

struct Creature : Piece {
  std::string number;
  double health = 1;
  std::string side;
  std::string mood;
  std::string intent;
  std::vector<Mark> marks;
};
LABYRINTH_FIELDS_AFTER(Creature, Piece, number, health, side, mood, intent, marks)

/// What stands on the terrain.
struct Cast {
  std::vector<Doorway> doors;  ///< Each is named by its number.
  std::vector<Piece> props;
  std::vector<Figure> agents;
  std::vector<Fixture> features;
  std::vector<Creature> creatures;  ///< The nearest first.
};
LABYRINTH_FIELDS(Cast, doors, props, agents, features, creatures)

/// One timeline on the watch.
struct Hour {
  int number = 0;
  bool open = true;
  bool foe = false;
  std::string color;
};
LABYRINTH_FIELDS(Hour, number, open, foe, color)

struct ViewSketch : Cast {
  std::string name;
  std::string tint;
  Terrain terrain;
  double health = 0;
  double max_health = 0;
  int timeline = 0;
  std::vector<Hour> watch;  ///< Empty outside a climb.
  Bytes banner;             ///< A PNG, like all artwork, or empty.
};
LABYRINTH_FIELDS_AFTER(ViewSketch, Cast, name, tint, terrain, health, max_health, timeline, watch,
                       banner)

/// A box of voxels, and a cast that is placed from its corner.
struct DioramaSketch : Cast {
  static constexpr int max_side = 25;
  static constexpr int max_height = 24;

  std::string name;
  std::string tint;
  std::string sky;
  bool outdoors = false;
  int width = 0;
  int depth = 0;
  int height = 0;
  std::vector<Block> palette;  ///< The first stands for air.
  Bytes voxels;

  size_t offset(int x, int y, int z) const {
    const int index = (z * depth + y) * width + x;
    return static_cast<size_t>(index);
  }
};
LABYRINTH_FIELDS_AFTER(DioramaSketch, Cast, name, tint, sky, outdoors, width, depth, height,
                       palette, voxels)

struct Worn : Emblem {
  std::string slot;
  bool plain = false;  ///< The clothes that everyone wakes in, which the figure is drawn wearing.
  Bytes artwork;       ///< In place of the emblem.
};
LABYRINTH_FIELDS_AFTER(Worn, Emblem, slot, plain, artwork)

struct PortraitSketch {
  uint64_t seed = 0;
  std::string face;  ///< These two are the words of the agent's sheet.
  std::string bearing;
  std::string color;
  std::string planet;
  std::string daemon;
  bool alive = true;
  std::vector<Worn> worn;
  Bytes background;
  Bytes person;  ///< In place of the figure. What it wears is then pinned beside it.
  Bytes foreground;
};
LABYRINTH_FIELDS(PortraitSketch, seed, face, bearing, color, planet, daemon, alive, worn,
                 background, person, foreground)

struct ArtworkSketch {
  std::string name;
  Bytes png;
};
LABYRINTH_FIELDS(ArtworkSketch, name, png)

struct MapVenue {
  std::string id;
  std::string name;
  std::string color;
  std::string landmark;
  double x = 0;
  double y = 0;
  std::optional<int> depth;
  int unknown_doors = 0;
  bool visited = true;
  bool goal = false;
};
LABYRINTH_FIELDS(MapVenue, id, name, color, landmark, x, y, depth, unknown_doors, visited, goal)

struct MapPassage {
  std::string from;
  std::string to;
  bool shut = false;
};
LABYRINTH_FIELDS(MapPassage, from, to, shut)

struct MapRegion {
  std::string name;
  std::string color;
};
LABYRINTH_FIELDS(MapRegion, name, color)

struct MapSketch {
  std::string name;
  std::string here;
  std::vector<MapVenue> venues;  ///< At least one.
  std::vector<MapPassage> passages;
  std::vector<MapRegion> regions;
};
LABYRINTH_FIELDS(MapSketch, name, here, venues, passages, regions)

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

using Sketch =
    std::variant<ViewSketch, DioramaSketch, PortraitSketch, MapSketch, ChartSketch, ArtworkSketch>;

}  // namespace labyrinth::paint
