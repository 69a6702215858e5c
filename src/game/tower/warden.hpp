#pragma once

#include "game/tower/ascent.hpp"

// The Tower's central mind: its alert, and the squads that it sends.
namespace labyrinth::climbing {

void raise_alert(Ascent& ascent, int amount);

/// The alert at which the next squad comes.
int next_squad(Ascent& ascent);

void send_squads(Ascent& ascent);

}  // namespace labyrinth::climbing
