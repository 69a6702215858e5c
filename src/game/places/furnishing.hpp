#pragma once

#include "game/places/block_card.hpp"
#include "game/places/venue_card.hpp"

namespace labyrinth {

using Pile = std::vector<const BlockCard*>;

/// A layout whose blocks have been found. No pile is empty, and `.` has one.
struct Drawing {
  std::vector<std::u32string> rows;
  std::map<char32_t, Pile> piles;
};

/// Draws a room for a venue that has no layout, of the blocks that share most tags with it.
Drawing furnish(const Catalogue& cards, const VenueCard& venue);

}  // namespace labyrinth
