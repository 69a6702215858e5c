#pragma once

#include "engine/rulebook.hpp"
#include "game/scenes/functions.hpp"

namespace labyrinth {

/// The first argument, as a number of at most 1,000.
Result<int> ink_amount(const InkCall& call, std::string_view name, int lowest = 0);

/// The Ink functions `fight`, `summon`, `hurt` and `heal`.
void add_story_fights(Rulebook& rulebook);

}  // namespace labyrinth
