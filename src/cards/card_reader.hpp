#pragma once

#include "cards/card_source.hpp"

namespace labyrinth {

/// Takes control characters out of all its text.
void tidy_card_json(Value& value);

/// Parses the file, and gives the JSON of each card in it.
std::span<const Value> open_card_file(CardFile& file, Diagnostics& diagnostics);

/// Reads and prepares one of the file's cards; nothing if it cannot be made out.
std::optional<CardSource> read_card(const Vocabulary& vocabulary, CardFile& file, const Value& json,
                                    Diagnostics& diagnostics);

/// Checks a card against the others, among which it already is.
void check_card(const CardSource& source, const Catalogue& cards, Diagnostics& diagnostics);

}  // namespace labyrinth
