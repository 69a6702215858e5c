#pragma once

#include <set>

#include "base/diagnostic.hpp"
#include "cards/deck.hpp"
#include "cards/vocabulary.hpp"

namespace labyrinth {

/// A JSON file of cards, kept while loading so that diagnostics can point into it.
struct CardFile {
  const Deck* deck = nullptr;
  const KindSpec* kind = nullptr;
  std::string path;  ///< Within the deck.
  std::string text;
  Value json;
  std::set<std::string> scripts_read;  ///< The deck's files that its cards asked for.
  std::optional<Origin> origin;        ///< Of a card that is in no real deck.

  /// With the file's name and the text of the line.
  Diagnostic diagnostic(Severity severity, int line, std::string message) const;
};

/// One card as it was written.
struct CardSource {
  const Vocabulary* vocabulary = nullptr;
  CardFile* file = nullptr;
  const Value* json = nullptr;
  std::shared_ptr<Card> card;

  /// `prop "oar"`, or `prop "oar", field "count"`.
  std::string describe(std::string_view field) const;

  /// Of as much of the path `field` as the card has.
  int line_of(std::string_view field) const;
};

/// Whether another diagnostic of this severity would be kept.
bool has_room(const Diagnostics& diagnostics, Severity severity);

/// Adds the diagnostic if there is room; the last to fit says that the rest are left out.
void add_limited(Diagnostics& diagnostics, Diagnostic diagnostic);

}  // namespace labyrinth
