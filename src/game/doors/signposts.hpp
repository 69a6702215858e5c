#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// How doors are shown: in a venue's description, among the next steps and in the view.
void add_signposts(Rulebook& rulebook);

}  // namespace labyrinth
