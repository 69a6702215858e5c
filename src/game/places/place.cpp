#include "game/places/place.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "engine/derive.hpp"
#include "game/places/chunks.hpp"
#include "game/places/layout.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

Voxels load_stored_voxels(Transaction& tx, const PlaceId& place) {
  return load_voxels(tx, tx.get<Place>(place));
}

}  // namespace

std::optional<size_t> Place::door_at(Point point) const {
  const auto door = std::ranges::find(doors, point);
  if (door == doors.end()) return std::nullopt;
  return door - doors.begin();
}

const Place& place_of_venue(Transaction& tx, const VenueCard& venue, const AgentId& agent) {
  const PlaceId id(venue.personal ? fmt::format("{}@{}", venue.id.text, agent.text)
                                  : venue.id.text);
  if (const auto* stored = tx.find<Place>(id)) return *stored;

  auto [place, voxels] = build_venue(tx.cards(), venue);
  place.id = id;
  for (const Cell chunk : voxels.chunks()) store_chunk(tx, id, voxels, chunk);
  return tx.put(std::move(place));
}

Voxels empty_voxels(const Place& place) {
  std::vector<Matter> matter(place.palette.size());
  std::ranges::transform(place.palette, matter.begin(), &PaletteEntry::matter);
  return {place.size, std::move(matter)};
}

Voxels load_voxels(Transaction& tx, const Place& place) {
  Voxels voxels = empty_voxels(place);
  for (const Cell chunk : voxels.chunks()) load_chunk(tx, place.id, chunk, voxels, chunk);
  return voxels;
}

const Voxels& voxels_of(Transaction& tx, const PlaceId& place) {
  return derive<load_stored_voxels>(tx, place);
}

std::vector<Cell> standing_room(const Place& place, const Voxels& voxels, Point point,
                                size_t limit) {
  const auto start = footing(voxels, point);
  if (!start) return {};
  std::vector<Cell> reached{*start};
  for (size_t next = 0; next < reached.size() && reached.size() <= limit; ++next) {
    // Straight ahead before the diagonals, so that one comes in squarely through a door.
    for (const size_t turn : {0, 2, 4, 6, 1, 3, 5, 7}) {
      const auto to = step(voxels, reached[next], all_directions.at(turn));
      if (to && std::abs(to->z - reached[next].z) <= highest_climb && !place.door_at(to->point())) {
        add_once(reached, *to);
      }
    }
  }
  if (place.door_at(point)) reached.erase(reached.begin());
  return reached;
}

}  // namespace labyrinth
