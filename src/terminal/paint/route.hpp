#pragma once

#include "terminal/client/world_view.hpp"
#include "terminal/paint/lines.hpp"

namespace labyrinth::terminal {

/// The climb as a diagram, summit first: the floors so far, this one's exits, and what is unknown.
Lines route_lines(const OwnClimb& climb);

}  // namespace labyrinth::terminal
