#pragma once

#include "cards/vocabulary.hpp"

namespace labyrinth {

/// The JSON Schema of a file of such cards. One card's is at `$defs.card`, with its fields in
/// order. Text has the `format` `ink`, `formula`, `card-id` or `duration` where it is one of those.
Value schema_of(const KindSpec& kind);

/// An object with every kind's, by the kind's name.
Value all_card_schemas(const Vocabulary& vocabulary);

}  // namespace labyrinth
