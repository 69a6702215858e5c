#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

struct ShowShuffler {
  static constexpr std::string_view verb = "shuffler";
};
LABYRINTH_NO_FIELDS(ShowShuffler)

struct Shuffle {
  static constexpr std::string_view verb = "shuffle";
  std::optional<std::string> roomset;
};
LABYRINTH_FIELDS(Shuffle, roomset)

struct Plug {
  static constexpr std::string_view verb = "plug";
  std::string roomset;
};
LABYRINTH_FIELDS(Plug, roomset)

struct Unplug {
  static constexpr std::string_view verb = "unplug";
  std::string roomset;
};
LABYRINTH_FIELDS(Unplug, roomset)

void add_shuffler(Rulebook& rulebook);

}  // namespace labyrinth
