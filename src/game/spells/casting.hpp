#pragma once

#include "game/spells/spellbook.hpp"

namespace labyrinth {

struct CastSpell {
  static constexpr std::string_view verb = "cast";
  std::string spell;
};
LABYRINTH_FIELDS(CastSpell, spell)

/// Whether a spell's rift may end where the agent stands. Anyone can cross one, so it must not lead
/// to a place that has to be earned.
Result<> check_rift_ground(Transaction& tx, const Agent& agent);

void add_casting(Rulebook& rulebook);

}  // namespace labyrinth
