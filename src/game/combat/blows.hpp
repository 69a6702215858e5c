#pragma once

#include "game/combat/battle.hpp"

// Powers going off, and what they do to those whom they reach.
namespace labyrinth {

void use_power(Battle& battle, Fighter& user, const Power& power, Point at);

/// Sets off the fighter's moves of this role, at whoever caused it.
void reflex(Battle& battle, Fighter& fighter, MoveRole role, Fighter* cause);

/// `source` is null for harm from the ground or a lasting effect, which `cause` then names.
void wound(Battle& battle, Fighter& victim, int damage, Fighter* source,
           std::string_view cause = {});

void mend(Battle& battle, Fighter& fighter, int health);

/// Those in earshot wake, or come to look.
void make_noise(Battle& battle, Point at, int noise);

}  // namespace labyrinth
