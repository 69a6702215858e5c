#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// What Ink and formulas can ask about coins, and do with them.
void add_coin_functions(Rulebook& rulebook);

}  // namespace labyrinth
