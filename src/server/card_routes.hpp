#pragma once

#include "server/route.hpp"

namespace labyrinth {

/// Cards' schemas, and the decks that players export.
std::vector<Route> card_routes(LiveWorld& world, RateLimit& limit);

}  // namespace labyrinth
