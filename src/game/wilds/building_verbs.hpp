#pragma once

#include "game/agents/agent.hpp"

// The building verbs that replies offer as buttons.
namespace labyrinth {

struct Gather {
  static constexpr std::string_view verb = "gather";
  std::string material;
};
LABYRINTH_FIELDS(Gather, material)

struct UndoWork {
  static constexpr std::string_view verb = "undo";
};
LABYRINTH_NO_FIELDS(UndoWork)

struct ShowBuilds {
  static constexpr std::string_view verb = "builds";
};
LABYRINTH_NO_FIELDS(ShowBuilds)

/// With offsets, its middle goes there; without, on the nearest open ground.
struct StampBuild {
  static constexpr std::string_view verb = "stamp";
  std::string build;
  std::optional<int> x;
  std::optional<int> y;
  std::optional<int> z;
  std::optional<int> turns;
};
LABYRINTH_FIELDS(StampBuild, build, x, y, z, turns)

struct ClaimGrove {
  static constexpr std::string_view verb = "claim";
};
LABYRINTH_NO_FIELDS(ClaimGrove)

void add_digging(Rulebook& rulebook);
void add_undoing(Rulebook& rulebook);
void add_gathering(Rulebook& rulebook);
void add_stamping(Rulebook& rulebook);
void add_stock(Rulebook& rulebook);

}  // namespace labyrinth
