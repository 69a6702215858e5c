#pragma once

#include "engine/rulebook.hpp"
#include "game/combat/combat_cards.hpp"
#include "game/places/place.hpp"

// Creatures in places: how they come to be there, and how they are shown.
namespace labyrinth {

/// Puts one on a column where it can stand. False if that is taken, or the place is full.
bool place_creature(Transaction& tx, const PlaceId& place, const CreatureCard& card, Point point,
                    std::optional<Mood> mood = {});

/// Whether the place has no creatures, and has had none for long enough that they may come back.
bool is_ripe_for_creatures(Transaction& tx, const PlaceId& place);

void add_lairs(Rulebook& rulebook);

}  // namespace labyrinth
