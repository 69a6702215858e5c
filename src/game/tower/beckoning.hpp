#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::climbing {

/// Offers the Tower, and dreams of it, to those who are not climbing.
void add_beckoning(Rulebook& rulebook);

}  // namespace labyrinth::climbing
