#pragma once

#include "game/places/block_card.hpp"
#include "game/tower/ascent.hpp"

namespace labyrinth::climbing {

/// The `terrain` part of a view, from what is saved. Of a cell seen only in another timeline it
/// shows the plan alone.
SharedJson floor_terrain(const Ascent& ascent);

/// What stands on a cell of the present timeline.
const BlockCard& block_at(const Ascent& ascent, Point point);

}  // namespace labyrinth::climbing
