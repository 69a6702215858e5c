#pragma once

#include "game/workshop/writing.hpp"

namespace labyrinth::workshop {

/// Terrain is stored once it is seen. If a penned venue's shape has changed since then, this builds
/// it anew around whoever and whatever is in it.
void refit_venue(Transaction& tx, const Writing& writing);

}  // namespace labyrinth::workshop
