#pragma once

#include "server/route.hpp"

namespace labyrinth {

/// Sending an asset, and fetching one. `limit` is that of commands.
std::vector<Route> asset_routes(LiveWorld& world, RateLimit& limit);

}  // namespace labyrinth
