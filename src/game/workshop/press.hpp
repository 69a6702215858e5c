#pragma once

#include "game/workshop/writing.hpp"

// Keeps every node's catalogue in step with the store.
namespace labyrinth::workshop {

/// Names the world's present cards. Every transaction that reads a card reads this first.
struct Imprint {
  static constexpr std::string_view kind = "imprint";
  static constexpr std::string_view only = "now";

  std::string id;
  uint64_t sum = 0;  ///< Of the printed cards' fingerprints, so a catalogue can be checked.
  std::vector<CardId> recent;  ///< Those that changed last, which is all that most nodes need read.
  DeckSwitches switches;
  int reloads = 0;

  /// Not stored: it saves the node that changed the decks from reading them twice.
  mutable std::shared_ptr<const Catalogue> decks;
};
LABYRINTH_FIELDS(Imprint, id, sum, recent, switches, reloads)

Origin origin_of(const AgentId& author, std::string_view handle, bool trusted);

/// The fields with what the game adds: the id, and a way for a venue to be found.
Value complete_card(const CardId& id, std::string_view kind, Value fields);

/// The only way to change a writing. `tx.cards()` shows the change at once.
void store_writing(Transaction& tx, Writing writing);
void erase_writing(Transaction& tx, const CardId& id);

void add_press(Rulebook& rulebook);

}  // namespace labyrinth::workshop
