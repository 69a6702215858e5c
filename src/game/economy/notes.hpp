#pragma once

#include "game/economy/coins.hpp"
#include "game/props/prop.hpp"

// Promises to pay the bearer. A note is a prop, so it is traded, dropped and found like any other.
namespace labyrinth {

struct WriteNote {
  static constexpr std::string_view verb = "iou";
  Coins amount = 0;
};
LABYRINTH_FIELDS(WriteNote, amount)

/// What notes are written on: the first prop card tagged `iou`. Null if the world has none.
const PropCard* note_paper(const Catalogue& cards);

void add_notes(Rulebook& rulebook);

}  // namespace labyrinth
