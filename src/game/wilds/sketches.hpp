#pragma once

#include "game/wilds/builder.hpp"

namespace labyrinth {

/// A build that a player has copied from the land, to stamp elsewhere.
struct SavedBuild {
  static constexpr std::string_view kind = "saved_build";

  std::string id;
  Pattern pattern;
};
LABYRINTH_FIELDS(SavedBuild, id, pattern)

struct BuildOnHand {
  std::string id;
  std::string name;
  Cell size;
};
LABYRINTH_FIELDS(BuildOnHand, id, name, size)

/// The agent's own sketches, and then the cards tagged `plan`.
std::vector<BuildOnHand> builds_on_hand(Transaction& tx, const AgentId& agent);

/// The one of those with this id or name. The code is `unknown_build`.
Result<const Pattern*> pattern_named(Transaction& tx, const AgentId& agent, std::string_view text);

/// Replaces any sketch of that name. The code is `too_many`.
Result<> keep_sketch(Transaction& tx, const AgentId& agent, const std::string& name,
                     Pattern pattern);

void add_sketches(Rulebook& rulebook);

}  // namespace labyrinth
