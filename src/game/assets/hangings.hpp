#pragma once

#include "game/assets/asset.hpp"
#include "game/places/venue_card.hpp"

namespace labyrinth::assets {

/// The asset that this viewer is shown for the venue; null if none.
const Asset* hanging_in(Transaction& tx, const VenueCard& venue, const AgentId& viewer);

}  // namespace labyrinth::assets
