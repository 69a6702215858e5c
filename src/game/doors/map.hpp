#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

struct ShowMap {
  static constexpr std::string_view verb = "map";
};
LABYRINTH_NO_FIELDS(ShowMap)

void add_map(Rulebook& rulebook);

}  // namespace labyrinth
