#pragma once

#include "game/tower/ascent.hpp"

// A climb in words, enough to play it without a map.
namespace labyrinth::climbing {

Reply describe_floor(Ascent& ascent);

/// `look`, `venue`, `examine` and `route`.
void add_climb_looking(Rulebook& rulebook);

}  // namespace labyrinth::climbing
