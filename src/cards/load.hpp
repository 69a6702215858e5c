#pragma once

#include "cards/catalogue.hpp"
#include "cards/deck.hpp"
#include "cards/rule_settings.hpp"
#include "cards/vocabulary.hpp"

namespace labyrinth {

/// One deck's card has taken the place of another's.
struct Override {
  std::string kind;
  CardId id;
  std::string deck;
  std::string earlier_deck;
};

struct Loaded {
  std::shared_ptr<const Catalogue> catalogue;  ///< Null if any diagnostic is an error.
  Diagnostics diagnostics;
  std::vector<Override> overrides;
};

/// Reads, checks and indexes the decks' cards, each deck after those that it requires. A card
/// replaces one of the same kind, id and variant in an earlier deck. The catalogue outlives all
/// three arguments.
Loaded load_catalogue(const Vocabulary& vocabulary, std::span<const Deck> decks,
                      const RuleSettings& settings = {});

}  // namespace labyrinth
