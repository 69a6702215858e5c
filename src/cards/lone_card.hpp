#pragma once

#include "base/diagnostic.hpp"
#include "cards/catalogue.hpp"
#include "cards/vocabulary.hpp"

namespace labyrinth {

struct LoneCard {
  std::shared_ptr<const Card> card;  ///< Null if any diagnostic is an error.
  Diagnostics diagnostics;
};

/// Reads a card that is in no deck, and so can name no file. Given `among`, it also checks the card
/// as if it had joined those.
LoneCard read_lone_card(const Vocabulary& vocabulary, const KindSpec& kind, Value json,
                        Origin origin, const Catalogue* among = nullptr);

/// The fields in which a card differs from a blank one of its kind.
Value fields_of_card(const KindSpec& kind, const Card& card);

}  // namespace labyrinth
