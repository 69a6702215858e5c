#pragma once

#include "game/combat/battle.hpp"

// What creatures notice, and what they do about it.
namespace labyrinth {

/// The creature whose turn comes first, if any does before the hero's.
Fighter* next_to_act(Battle& battle);

/// Always spends some of its time.
void creature_turn(Battle& battle, Fighter& fighter);

/// Whom a fighter would fight now: of the foes that it knows of, the nearest and then the weakest.
/// The hero keeps to a quarry, unless another foe is at hand.
Fighter* target_of(Battle& battle, const Fighter& fighter);

/// Whether `other` is a foe that the fighter perceives and means to fight.
bool is_engaging(const Battle& battle, const Fighter& fighter, const Fighter& other);

}  // namespace labyrinth
