#pragma once

#include "game/floors/floor_plan.hpp"

namespace labyrinth {

/// How often each shape of room is dug, as weights.
struct RoomShapes {
  double box = 0;
  double cross = 0;
  double round = 0;
  double ring = 0;
  double gallery = 0;
  double hall = 0;
  double cave = 0;
  double cavern = 0;
};
LABYRINTH_FIELDS(RoomShapes, box, cross, round, ring, gallery, hall, cave, cavern)

/// The percentage of rooms that try for each feature.
struct RoomFeatures {
  double pillars = 0;
  double rows = 0;
  double pool = 0;
  double platform = 0;
  double thicket = 0;
  double clutter = 0;
  double hearth = 0;
};
LABYRINTH_FIELDS(RoomFeatures, pillars, rows, pool, platform, thicket, clutter, hearth)

/// How the floors of one part of a tower are laid out, and what they are made of.
struct ZoneCard : Card {
  static constexpr std::string_view kind = "zone", folder = "zones";

  RoomShapes rooms;
  RoomFeatures features;
  double corridors = 30;  ///< These three are percentages of the ways between rooms.
  double doors = 50;
  double loops = 70;
  double vaults = 1.5;  ///< For each 1000 cells of the floor's rectangle.

  std::vector<CardId> grounds;  ///< The first is the usual one.
  std::vector<CardId> furniture;
  CardId wall;
  CardId door;
  CardId water;
  CardId platform;
  CardId thicket;
  CardId embers;
  CardId rubble;
  CardId flood;
  CardId lamp;      ///< Optional.
  CardId approach;  ///< Optional: the ground that tells the way onward.

  std::vector<CardId> timelines;  ///< From the first. Any others take the remaining cards in order.

  const CardId& block_for(Terrain terrain) const;
  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(ZoneCard, Card, rooms, features, corridors, doors, loops, vaults, grounds,
                       furniture, wall, door, water, platform, thicket, embers, rubble, flood, lamp,
                       approach, timelines)

/// Patches of one terrain.
struct Growth {
  Terrain terrain = Terrain::floor;
  CardId block;       ///< Default: the zone's for that terrain.
  double cover = 5;   ///< As a percentage of the floor.
  int patch = 12;     ///< Cells in each, roughly.
  bool vein = false;  ///< Instead, one band that winds across the floor: a river, a crack.
};
LABYRINTH_FIELDS(Growth, terrain, block, cover, patch, vein)

/// What a client may draw in the air. No rule depends on it.
enum class TimelineWeather { none, rain, dust, leaves, snow, sparks, paper, confetti, threads };
LABYRINTH_ENUM(TimelineWeather, none, rain, dust, leaves, snow, sparks, paper, confetti, threads)

/// What has happened to the tower in one timeline.
struct TimelineCard : Card {
  static constexpr std::string_view kind = "timeline", folder = "timelines";

  Terrain obstacle = Terrain::rubble;
  CardId block;   ///< Of its obstacles. Default: the zone's.
  int spill = 6;  ///< How many cells an obstacle spreads beyond a doorway.
  Terrain fringe = Terrain::floor;
  CardId fringe_block;  ///< If any, it lies round each obstacle.
  std::vector<Growth> growths;
  double creatures = 1;  ///< These multiply the tower's densities.
  double finds = 1;
  TimelineWeather weather = TimelineWeather::none;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(TimelineCard, Card, obstacle, block, spill, fringe, fringe_block, growths,
                       creatures, finds, weather)

namespace floors {

/// Reports a block that is unknown, or whose shape would belie the terrain. An empty id is fine.
void check_block(const Catalogue& cards, CardContext& context, std::string_view field,
                 const CardId& block, Terrain terrain);

/// One for each timeline; where the cards run out, a blank one.
std::vector<const TimelineCard*> characters_of(const Catalogue& cards, const ZoneCard& zone,
                                               int timelines);

}  // namespace floors
}  // namespace labyrinth
