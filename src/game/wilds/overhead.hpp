#pragma once

#include "engine/view.hpp"
#include "game/wilds/tract.hpp"

namespace labyrinth {

/// The `terrain` part of a view, from a window that holds only what is perceived. A tile keeps its
/// symbol from one view to the next, so that an edit changes one row.
SharedJson overhead_view(const Catalogue& cards, const Tract& window);

}  // namespace labyrinth
