#pragma once

#include "engine/view.hpp"
#include "game/places/place.hpp"
#include "space/bit_grid.hpp"

namespace labyrinth {

struct SightRules {
  int sight_radius = 24;

  Result<> validate() const;
};
LABYRINTH_FIELDS(SightRules, sight_radius)

/// The columns of a place that an agent has ever seen.
struct Seen {
  static constexpr std::string_view kind = "seen";

  std::string id;
  Bytes columns;
};
LABYRINTH_FIELDS(Seen, id, columns)

const BitGrid& in_sight(Transaction& tx, const PlaceId& place, Cell feet);
BitGrid remembered(Transaction& tx, const AgentId& agent, const Place& place);
void remember(Transaction& tx, const AgentId& agent, const Place& place, const BitGrid& sighted);

/// The `terrain` part of a view, which holds nothing of a column that is not in `seen`.
SharedJson terrain_view(Transaction& tx, const PlaceId& place, const BitGrid& seen, Cell feet);

}  // namespace labyrinth
