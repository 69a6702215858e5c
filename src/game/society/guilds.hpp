#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::society {

void add_guilds(Rulebook& rulebook);

}  // namespace labyrinth::society
