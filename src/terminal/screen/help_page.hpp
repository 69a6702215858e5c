#pragma once

#include "terminal/paint/lines.hpp"
#include "terminal/screen/keymap.hpp"

namespace labyrinth::terminal {

/// The keys as they are bound now, and what the map's marks mean.
Lines help_lines(const Keymap& keymap, int width);

}  // namespace labyrinth::terminal
