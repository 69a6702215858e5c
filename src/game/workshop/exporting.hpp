#pragma once

#include "cards/deck.hpp"
#include "game/workshop/writing.hpp"

namespace labyrinth::workshop {

inline constexpr std::string_view deck_path = "/api/v1/deck";

/// An author's cards as a deck that stands alone: under ids of their own, with scripts in .ink
/// files and the blocks that their layouts need.
struct ExportedDeck {
  std::string name;
  DeckFiles files;
  std::string zip;  ///< In base64.
  std::optional<std::string> link;
};
LABYRINTH_FIELDS(ExportedDeck, name, files, zip, link)

/// For the link that `export` gives.
Result<ExportedDeck> deck_at_link(Transaction& tx, const AgentId& author, std::string_view key);

}  // namespace labyrinth::workshop
