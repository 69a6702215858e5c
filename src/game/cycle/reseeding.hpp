#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::turning {

/// The turning. One small transaction ends the cycle and begins the next; then timers, each its own
/// transaction, bring the agents over and clear the old land away. What is left to do is always
/// what an index still lists, so a crash between any two loses nothing and repeats nothing.
void add_reseeding(Rulebook& rulebook);

}  // namespace labyrinth::turning
