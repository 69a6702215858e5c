#pragma once

#include "engine/rulebook.hpp"
#include "game/combat/battle.hpp"
#include "game/scenes/functions.hpp"

namespace labyrinth {

/// Settles a fight at once, short of the hero's death, and says whether it was won.
bool spar(Battle& battle, const CreatureCard& card);

/// The first argument, as a number of at most 1,000.
Result<int> ink_amount(const InkCall& call, std::string_view name, int lowest = 0);

/// The Ink functions `fight`, `summon`, `hurt` and `heal`.
void add_story_fights(Rulebook& rulebook);

}  // namespace labyrinth
