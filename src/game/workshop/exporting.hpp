#pragma once

#include "cards/deck.hpp"
#include "game/workshop/writing.hpp"

namespace labyrinth::workshop {

/// An author's cards as a deck that stands alone: under ids of their own, with scripts in .ink
/// files and the blocks that their layouts need. The error's code is `no_cards`.
Result<DeckFiles> deck_of_author(Transaction& tx, const Account& author);

}  // namespace labyrinth::workshop
