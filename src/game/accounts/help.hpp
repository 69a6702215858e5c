#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

struct Help {
  static constexpr std::string_view verb = "help";
  std::optional<std::string> topic;
};
LABYRINTH_FIELDS(Help, topic)

void add_help(Rulebook& rulebook);

}  // namespace labyrinth
