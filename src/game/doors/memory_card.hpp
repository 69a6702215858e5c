#pragma once

#include "game/places/venue_card.hpp"

namespace labyrinth {

/// Where a room of one Memory adjoins a room of another.
struct MemorySeam {
  CardId from;
  CardId to;
  Formula when;
  std::string refusal;
};
LABYRINTH_FIELDS(MemorySeam, from, to, when, refusal)

/// A roomset in its true layout.
struct MemoryCard : Card {
  static constexpr std::string_view kind = "memory", folder = "memories";
  static constexpr size_t most_steps = 200;

  CardId town;
  CardId key;
  CardId temple;
  std::vector<std::vector<CardId>> paths;
  std::vector<MemorySeam> touches;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;

  /// `key:ID`; `room:ID` for its own rooms, and `joins:ID` for those and the ones that it touches.
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(MemoryCard, Card, town, key, temple, paths, touches)

struct MemoryLink {
  const CardId& to;
  const MemorySeam* seam = nullptr;
};

/// The Memory whose paths pass through a venue, or null.
const MemoryCard* memory_of(const Catalogue& cards, const CardId& venue);

/// A venue's neighbours in the Memories, in the order of its doors.
std::vector<MemoryLink> memory_links(const Catalogue& cards, const CardId& venue);

}  // namespace labyrinth
