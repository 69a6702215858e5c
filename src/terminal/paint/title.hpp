#pragma once

#include "terminal/paint/canvas.hpp"

namespace labyrinth::terminal {

/// The night sky, the game's name and a maze. Gives the room that is left for a menu.
Area paint_title(Canvas& canvas);

}  // namespace labyrinth::terminal
