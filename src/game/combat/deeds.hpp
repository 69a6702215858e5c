#pragma once

#include "game/combat/battle.hpp"

// Actions, and the time that they take.
namespace labyrinth {

/// Why the fighter cannot do it, if so.
Result<> check_deed(Battle& battle, const Fighter& fighter, const Deed& deed);

/// Does a deed that has been checked.
void perform(Battle& battle, Fighter& fighter, const Deed& deed);

/// The hero does a deed, and the creatures spend as much time. A refusal costs nothing.
Result<> take_turn(Battle& battle, const Deed& deed);

/// The hero spends time on something else, such as fitting a part.
void spend_time(Battle& battle, int time);

/// What the wound-up blow comes to.
void release_windup(Battle& battle, Fighter& fighter);

/// Lasting effects do their work, for each whole turn between the two times.
void endure(Battle& battle, Fighter& fighter, int64_t from, int64_t until);

}  // namespace labyrinth
