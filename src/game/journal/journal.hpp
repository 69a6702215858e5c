#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

void add_journal(Rulebook& rulebook);

}  // namespace labyrinth
