#pragma once

#include "game/tower/climb.hpp"

// Making a floor ready for a climb, and clearing it away.
namespace labyrinth::climbing {

/// Generates and stocks it, unless a member is there already. The cards must have such a floor.
const StoredFloor& prepare_floor(Transaction& tx, const Climb& climb, const FloorAddress& address);

/// Unless a member is still on it.
void clear_floor(Transaction& tx, const Climb& climb, const FloorAddress& address);

/// One with this tag, of about this level, that belongs in the zone. Null if there is none at all.
const CreatureCard* draw_creature(const Catalogue& cards, Dice& dice, std::string_view tag,
                                  int level, const CardId& zone, std::string_view preferred = {});

}  // namespace labyrinth::climbing
