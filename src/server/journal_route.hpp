#pragma once

#include "pictures/studio.hpp"
#include "server/route.hpp"

namespace labyrinth {

/// A published journal as a page or, with an export's key, any journal as a file to save.
Route journal_route(LiveWorld& world, Studio& studio, RateLimit& limit);

}  // namespace labyrinth
