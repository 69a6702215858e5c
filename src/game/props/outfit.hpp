#pragma once

#include "game/props/prop.hpp"

namespace labyrinth {

struct Wear {
  static constexpr std::string_view verb = "wear";
  std::string prop;
};
LABYRINTH_FIELDS(Wear, prop)

struct Remove {
  static constexpr std::string_view verb = "remove";
  std::string prop;
};
LABYRINTH_FIELDS(Remove, prop)

/// For each slot, what the agent asked for, or else the best that they have not put away.
std::vector<const Prop*> worn_by(Transaction& tx, const AgentId& agent);

Reply wear(Transaction& tx, const Agent& agent, const Wear& args);

void add_outfit(Rulebook& rulebook);

}  // namespace labyrinth
