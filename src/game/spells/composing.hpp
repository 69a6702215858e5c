#pragma once

#include "game/spells/spellbook.hpp"

// Making and naming spells.
namespace labyrinth {

struct ComposeSpell {
  static constexpr std::string_view verb = "compose";
  std::optional<std::string> runes;  ///< With `as NAME` it is made, and otherwise only described.
};
LABYRINTH_FIELDS(ComposeSpell, runes)

/// Whether the agent knows runes enough for some spell.
bool can_compose(Transaction& tx, const AgentId& agent);

void add_composing(Rulebook& rulebook);

}  // namespace labyrinth
