#pragma once

#include "game/doors/chart.hpp"

namespace labyrinth {

struct Explore {
  static constexpr std::string_view verb = "explore";
};
LABYRINTH_NO_FIELDS(Explore)

struct PassDoor {
  static constexpr std::string_view verb = "door";
  int number = 0;
};
LABYRINTH_FIELDS(PassDoor, number)

struct GoHome {
  static constexpr std::string_view verb = "home";
};
LABYRINTH_NO_FIELDS(GoHome)

void add_travel(Rulebook& rulebook);

}  // namespace labyrinth
