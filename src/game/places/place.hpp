#pragma once

#include "engine/transaction.hpp"
#include "game/places/block_card.hpp"
#include "game/places/venue_card.hpp"

namespace labyrinth {

using PlaceId = Id<struct PlaceTag>;

inline Channel channel_of(const PlaceId& place) {
  return "place:" + place.text;
}

/// How a block behaves is stored with the terrain, so that editing its card traps nobody.
struct PaletteEntry {
  CardId block;
  BlockShape shape = BlockShape::ground;
  Matter matter;
};
LABYRINTH_FIELDS(PaletteEntry, block, shape, matter)

/// A box of voxels, built when someone first arrives and stored from then on.
struct Place {
  static constexpr std::string_view kind = "place";

  PlaceId id;
  Cell size;
  std::vector<PaletteEntry> palette;  ///< The first stands for air.
  Point arrival;
  std::vector<Point> doors;

  /// The door, counted from 0, that stands on this point.
  std::optional<size_t> door_at(Point point) const;
};
LABYRINTH_FIELDS(Place, id, size, palette, arrival, doors)

struct Chunk {
  static constexpr std::string_view kind = "chunk";

  std::string id;
  Bytes voxels;
};
LABYRINTH_FIELDS(Chunk, id, voxels)

/// The place in which `agent` finds this venue, built if need be.
const Place& place_of_venue(Transaction& tx, const VenueCard& venue, const AgentId& agent);

Voxels empty_voxels(const Place& place);
Voxels load_voxels(Transaction& tx, const Place& place);

/// The same for a stored place, shared by all who only look. It does not follow later edits.
const Voxels& voxels_of(Transaction& tx, const PlaceId& place);

/// Where an actor can stand, nearest to `point` first, doors left out.
std::vector<Cell> standing_room(const Place& place, const Voxels& voxels, Point point,
                                size_t limit);

}  // namespace labyrinth
