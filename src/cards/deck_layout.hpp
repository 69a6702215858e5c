#pragma once

#include "cards/card_source.hpp"

namespace labyrinth {

/// The deck's files of cards, still unread, in order of path. Warns of files that look like cards
/// but would be passed over.
std::vector<CardFile> find_card_files(const Vocabulary& vocabulary, const Deck& deck,
                                      Diagnostics& diagnostics);

/// "venues/, props/ or scenes/".
std::string kind_folders(const Vocabulary& vocabulary);

}  // namespace labyrinth
