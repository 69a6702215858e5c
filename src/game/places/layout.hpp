#pragma once

#include "game/places/place.hpp"

namespace labyrinth {

struct BuiltVenue {
  Place place;  ///< Without an id.
  Voxels voxels;
};

/// From the card's drawn layout, or else from one generated from its id and tags.
BuiltVenue build_venue(const Catalogue& cards, const VenueCard& venue);

/// Reports whatever would make a drawn layout unbuildable, or a door in it unreachable.
void check_layout(const Catalogue& cards, const VenueCard& venue, CardContext& context);

}  // namespace labyrinth
