#pragma once

#include "terminal/screen/stage.hpp"

namespace labyrinth::terminal {

/// Lets the player type a command on the bottom row of `scenery`, beginning with `start`. Up and
/// Down go through `history`, and Tab through the completions.
std::optional<std::string> type_command(Stage& stage, const Game& game, const Painter& scenery,
                                        const std::vector<std::string>& history,
                                        std::string_view start);

}  // namespace labyrinth::terminal
