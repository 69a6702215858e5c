#pragma once

#include "game/tower/ascent.hpp"

// Leaving a floor: by an exit, through a seal, or by the rift beside one.
namespace labyrinth::climbing {

struct Ascend {
  static constexpr std::string_view verb = "ascend";
  std::optional<int> exit;
};
LABYRINTH_FIELDS(Ascend, exit)

struct Retreat {
  static constexpr std::string_view verb = "retreat";
};
LABYRINTH_NO_FIELDS(Retreat)

/// Sets the climber on the start of a floor, in records only.
void set_on_floor(Transaction& tx, const Climb& climb, Climber& climber,
                  const FloorAddress& address);

/// What is said and seen on coming to a floor. Gives the reply's title.
std::string greet_floor(Ascent& ascent);

void add_passage(Rulebook& rulebook);

}  // namespace labyrinth::climbing
