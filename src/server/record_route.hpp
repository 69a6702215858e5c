#pragma once

#include "server/route.hpp"

namespace labyrinth {

/// A climb's record, for anyone who has its id.
Route record_route(LiveWorld& world, RateLimit& limit);

}  // namespace labyrinth
