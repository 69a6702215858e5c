#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::assets {

void add_assets(Rulebook& rulebook);

}  // namespace labyrinth::assets
