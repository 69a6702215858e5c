#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// The places that grow, after a turning, from the entries of the last cycle's explorers.
void add_follies(Rulebook& rulebook);

}  // namespace labyrinth
