#pragma once

#include "terminal/screen/stage.hpp"

/// The menus of play. Each gives the action that the player picked, if any.
namespace labyrinth::terminal {

std::optional<Action> pick_action(Stage& stage, const std::string& title,
                                  std::vector<Action> actions, const std::string& note = {});

/// A prop or slot, and then what to do with it.
std::optional<Action> pick_from_pack(Stage& stage, const WorldView& view);

std::optional<Action> pick_special(Stage& stage, const WorldView& view);

}  // namespace labyrinth::terminal
