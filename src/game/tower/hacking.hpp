#pragma once

#include "game/tower/ascent.hpp"

namespace labyrinth::climbing {

/// What a terminal at the hero's elbow could be asked, each with its chance.
std::vector<Action> hacks_at_hand(Ascent& ascent);

void add_hacking(Rulebook& rulebook);

}  // namespace labyrinth::climbing
