#pragma once

#include "terminal/screen/hud.hpp"
#include "terminal/screen/stage.hpp"

namespace labyrinth::terminal {

/// Moves a cursor over the map, examining what it rests on. It starts at `start`, or else at the
/// most pressing thing in view. Gives the cell that the player picked to act on, if any.
std::optional<Point> look_about(Stage& stage, Game& game, Hud& hud, const Keymap& keymap,
                                std::optional<Point> start);

/// The way that a command such as `step north` or `@run north` points.
std::optional<Direction> direction_in(std::string_view command, std::string_view verb);

}  // namespace labyrinth::terminal
