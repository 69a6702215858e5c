#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_bank_system(Rulebook& rulebook);
void add_market_system(Rulebook& rulebook);
void add_craft_system(Rulebook& rulebook);

}  // namespace labyrinth
