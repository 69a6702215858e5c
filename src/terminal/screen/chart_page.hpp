#pragma once

#include "terminal/paint/chart.hpp"
#include "terminal/screen/keymap.hpp"
#include "terminal/screen/stage.hpp"

namespace labyrinth::terminal {

/// Shows a chart that has venues, and gives the journey that the player picked, if any.
std::optional<Action> pick_destination(Stage& stage, const Keymap& keymap, const WorldChart& chart);

}  // namespace labyrinth::terminal
