#pragma once

#include "game/agents/agent.hpp"

// Speaking as Eliza, or as a ghost.
namespace labyrinth::society {

/// Who really spoke. No verb of a player's reads it.
struct MaskedLine {
  static constexpr std::string_view kind = "masked_line";
  static constexpr Index<MaskedLine> by_alias{"masked_line.alias"};  ///< The newest first.
  static constexpr Index<MaskedLine> by_speaker{"masked_line.speaker"};

  std::string id;
  AgentId speaker;
  std::string alias;
  std::string words;
  PlaceId place;
  Time at{};

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(MaskedLine, id, speaker, alias, words, place, at)

/// For moderators: the latest lines of `Eliza` or of a ghost, which several agents may share.
std::vector<const MaskedLine*> masked_lines(Transaction& tx, std::string_view alias, size_t limit);

void add_masks(Rulebook& rulebook);

}  // namespace labyrinth::society
