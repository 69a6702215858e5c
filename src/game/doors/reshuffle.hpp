#pragma once

#include "game/doors/chart.hpp"

namespace labyrinth {

/// Puts every room back in the pack. Gives how many there were.
int reshuffle_all(Transaction& tx, Chart& chart);

/// Puts back one roomset's rooms. Those that lay beyond them are joined to the doors set free, and
/// go back too only if no door is left for them. Gives how many went back.
int reshuffle_roomset(Transaction& tx, Chart& chart, const CardId& roomset);

}  // namespace labyrinth
