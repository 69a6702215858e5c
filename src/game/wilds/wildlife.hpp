#pragma once

#include "game/wilds/region.hpp"

namespace labyrinth {

/// Brings the creatures that live at the site of the agent's region, unless they are there already
/// or were lately driven off.
void stock_wildlife(Transaction& tx, const Agent& agent);

/// Whatever was at the heels of an agent who has just walked out of a region comes after them.
void lead_pursuers_over(Transaction& tx, const Agent& agent, const PlaceId& left);

void add_wildlife(Rulebook& rulebook);

}  // namespace labyrinth
