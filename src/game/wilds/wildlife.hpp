#pragma once

#include "game/wilds/region.hpp"

namespace labyrinth {

/// Brings the creatures that live at the site of the agent's region, unless they are there already
/// or were lately driven off.
void stock_wildlife(Transaction& tx, const Agent& agent);

void add_wildlife(Rulebook& rulebook);

}  // namespace labyrinth
