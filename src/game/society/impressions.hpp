#pragma once

#include "engine/rulebook.hpp"

// How strangers take an agent's physique and voice.
namespace labyrinth::society {

void add_impressions(Rulebook& rulebook);

}  // namespace labyrinth::society
