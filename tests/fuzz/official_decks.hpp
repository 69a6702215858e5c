#pragma once

#include "cards/deck.hpp"
#include "cards/distribution.hpp"

namespace labyrinth::fuzz {

inline std::vector<Deck> official_decks() {
  return read_decks(load_distribution("official", LABYRINTH_SOURCE_DIR).value().decks).value();
}

}  // namespace labyrinth::fuzz
