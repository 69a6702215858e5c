#pragma once

#include "game/tower/ascent.hpp"

// A climber's body: what their parts make of it, and what wears it down.
namespace labyrinth::climbing {

inline constexpr int too_hot = 100;

/// Sets the hero's prowess from their attributes and their kit.
void gather_prowess(Ascent& ascent);

/// Of the fitted parts together.
int mass_of(const Ascent& ascent);
int upkeep_of(const Ascent& ascent);
int warmth_of(const Ascent& ascent);

/// One turn of energy and heat.
void run_frame(Ascent& ascent);

}  // namespace labyrinth::climbing
