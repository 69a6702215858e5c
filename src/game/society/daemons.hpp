#pragma once

#include "engine/rulebook.hpp"

// Daemons that speak up, and now and then answer for their hosts.
namespace labyrinth::society {

void add_daemons(Rulebook& rulebook);

}  // namespace labyrinth::society
