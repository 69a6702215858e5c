#pragma once

#include "game/tower/ascent.hpp"

namespace labyrinth::climbing {

/// Tells of the creatures in view and of any choice that waits, and offers what might come next:
/// first what a sensible climber would do.
void offer_next_moves(Ascent& ascent, Reply& reply);

/// Keeps the rest of the game's verbs and suggestions out of a climb.
void add_offers(Rulebook& rulebook);

}  // namespace labyrinth::climbing
