#pragma once

#include "game/combat/battle.hpp"

// From a strategy to a deed. No dice are rolled, so a creature's intent can be shown beforehand.
namespace labyrinth {

/// That of the first rule which holds and can be carried out. `target` is null if no foe is near.
std::optional<Deed> choose_deed(Battle& battle, Fighter& fighter, const StrategyCard& strategy,
                                Fighter* target);

Deed creature_deed(Battle& battle, Fighter& fighter, Fighter& target);

/// A step that leads nearer, round others if need be.
std::optional<Deed> step_toward(Battle& battle, const Fighter& fighter, Point goal);

/// Whom the move would best be used on. Null if it needs a foe and there is none.
Fighter* natural_target(Battle& battle, Fighter& fighter, const Move& move, Fighter* foe);

/// Whether a strategy would use it now, and on whom.
std::optional<Deed> worthwhile_use(Battle& battle, Fighter& fighter, const Move& move,
                                   Fighter* foe);

/// The facts that strategies ask.
void add_tactics(Rulebook& rulebook);

}  // namespace labyrinth
