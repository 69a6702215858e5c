#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// Has `deck check` warn of a room that no door can ever open on, and say why.
void add_appearing_checks(Rulebook& rulebook);

}  // namespace labyrinth
