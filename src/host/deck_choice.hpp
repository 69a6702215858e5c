#pragma once

#include "cards/deck.hpp"
#include "cards/distribution.hpp"
#include "host/charter.hpp"

namespace labyrinth {

/// Whether `given` is this deck's path, or the name of its folder or zip.
bool is_deck_called(const std::filesystem::path& deck, std::string_view given);

/// Adds a deck, given by its path or by the name of a shipped one, or switches one of the
/// distribution's on again.
Result<> add_deck(Charter& charter, const Distribution& distribution, std::string_view given);

/// Drops a deck, given by its path or its name. One that the world does not have is a warning.
void drop_deck(Charter& charter, const Distribution& distribution, std::string_view given,
               Diagnostics& out);

/// The distribution's decks, then the added ones. One of those that has vanished is a warning.
std::vector<std::filesystem::path> decks_in_play(const Charter& charter,
                                                 const Distribution& distribution,
                                                 Diagnostics& out);

/// Without those that are switched off, and with any shipped ones that are switched on.
Result<std::vector<Deck>> switch_decks(std::vector<Deck> decks,
                                       const std::map<std::string, bool>& switches);

/// The deck at `path`, last, after all that it requires and that can be found beside it or among
/// the shipped decks.
Result<std::vector<Deck>> read_with_requirements(const std::filesystem::path& path);

}  // namespace labyrinth
