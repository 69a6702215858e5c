#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::climbing {

/// The Ink functions of a branch's events. Outside a climb they do nothing, and are false.
void add_climb_functions(Rulebook& rulebook);

}  // namespace labyrinth::climbing
