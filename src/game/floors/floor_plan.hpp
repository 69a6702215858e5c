#pragma once

#include "base/dice.hpp"
#include "game/floors/tower_card.hpp"
#include "space/geometry.hpp"

namespace labyrinth {

/// How a cell behaves. It is stored with the plan, so that editing a block's card traps nobody.
enum class Terrain {
  nothing,    ///< Beyond the outer walls.
  wall,       ///< Opaque.
  floor,      ///< It and those that follow, up to `embers`, can be entered.
  door,       ///< Opaque until someone stands in it.
  water,      ///< Slow and loud.
  platform,   ///< One voxel up.
  thicket,    ///< Opaque: leaves, steam, hanging cloth.
  embers,     ///< They burn whoever steps there. Only a find or prize may lie beyond them.
  furniture,  ///< Cover that can be seen over. Blasts break it, and that never opens a way.
  rubble,     ///< An opaque obstacle of one timeline: a landslide, a locked door.
  flood,      ///< An obstacle of one timeline that can be seen, and shot, across.
};
LABYRINTH_ENUM(Terrain, nothing, wall, floor, door, water, platform, thicket, embers, furniture,
               rubble, flood)

constexpr bool is_open(Terrain terrain) {
  return terrain >= Terrain::floor && terrain <= Terrain::embers;
}

/// Open, and harmless to step on.
constexpr bool is_firm(Terrain terrain) {
  return is_open(terrain) && terrain != Terrain::embers;
}

constexpr bool is_obstacle(Terrain terrain) {
  return terrain == Terrain::rubble || terrain == Terrain::flood;
}

/// What a cell is and how it looks.
struct FloorTile {
  Terrain terrain = Terrain::nothing;
  CardId block;   ///< What is seen from above.
  CardId ground;  ///< What lies beneath that, if it is a thing.

  bool operator==(const FloorTile&) const = default;
};
LABYRINTH_FIELDS(FloorTile, terrain, block, ground)

enum class ExitClue { none, sign, surroundings };
LABYRINTH_ENUM(ExitClue, none, sign, surroundings)

/// Open in every timeline.
struct FloorExit : Point {
  CardId branch;  ///< Empty for the way onward.
  ExitClue clue = ExitClue::none;
  Point sign;  ///< With that clue: an open cell near by, from which the exit is in sight.
};
LABYRINTH_FIELDS_AFTER(FloorExit, Point, branch, clue, sign)

enum class SpotKind {
  find,      ///< An ordinary part or potion.
  prize,     ///< One from above this floor's level.
  creature,  ///< Of this floor's level.
  guardian,  ///< From above it, asleep at its post.
  ally,      ///< A captive, who joins whoever frees it.
  terminal,
  lore,
  event,  ///< One of the branch's scenes.
  rift,   ///< Beside the onward exit of a sealed storey.
};
LABYRINTH_ENUM(SpotKind, find, prize, creature, guardian, ally, terminal, lore, event, rift)

/// An open cell that a climb fills with its own dice.
struct Spot : Point {
  SpotKind kind = SpotKind::find;
  int timeline = 0;  ///< From 1. With 0 it is in all of them, as terminals and rifts are.
  std::string tag;   ///< If not empty, cards with this tag are preferred.
};
LABYRINTH_FIELDS_AFTER(Spot, Point, kind, timeline, tag)

/// A drawn vault as it was set in a floor.
struct PlacedVault : Point {
  CardId vault;
  int width = 0;
  int height = 0;
};
LABYRINTH_FIELDS_AFTER(PlacedVault, Point, vault, width, height)

/// A floor in all its timelines. Walls, and what lies beyond them, are the same in each.
struct FloorPlan {
  int width = 0;
  int height = 0;
  std::vector<FloorTile> palette;  ///< The first is `nothing`.
  std::vector<Bytes> timelines;    ///< An index into the palette for each cell, row by row.
  Point start;                     ///< In timeline 1.
  std::vector<FloorExit> exits;
  std::vector<Spot> spots;
  std::vector<PlacedVault> vaults;
  std::vector<CardId> characters;  ///< Each timeline's card, or an empty id.

  bool contains(Point point) const {
    return point.x >= 0 && point.x < width && point.y >= 0 && point.y < height;
  }

  /// Timelines count from 1.
  uint8_t index_at(int timeline, Point point) const {
    const int cell = point.y * width + point.x;
    const auto& cells = timelines[static_cast<size_t>(timeline - 1)].content;
    return contains(point) ? static_cast<uint8_t>(cells[static_cast<size_t>(cell)]) : uint8_t{0};
  }
  Terrain at(int timeline, Point point) const { return palette[index_at(timeline, point)].terrain; }
};
LABYRINTH_FIELDS(FloorPlan, width, height, palette, timelines, start, exits, spots, vaults,
                 characters)

/// Which floor of a tower.
struct FloorAddress {
  int depth = 1;
  CardId branch;   ///< Empty on the main line.
  int storey = 0;  ///< Within the branch, from 0.

  bool operator==(const FloorAddress&) const = default;
};
LABYRINTH_FIELDS(FloorAddress, depth, branch, storey)

/// Null if the cards have no such floor.
const Storey* storey_at(const Catalogue& cards, const TowerCard& tower,
                        const FloorAddress& address);

/// Every exit and spot can be reached from the start by steps in eight directions, corners cut, and
/// by shifts between timelines that are both open on a cell. Without a shift no exit of a main
/// floor can. `address` is one that `storey_at` knows.
FloorPlan generate_floor(const Catalogue& cards, const TowerCard& tower,
                         const FloorAddress& address, Dice& dice);

}  // namespace labyrinth
