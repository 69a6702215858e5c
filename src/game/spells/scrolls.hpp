#pragma once

#include "game/spells/spellbook.hpp"

// Spells on paper, which is how they change hands.
namespace labyrinth {

struct ScribeSpell {
  static constexpr std::string_view verb = "scribe";
  std::string spell;
};
LABYRINTH_FIELDS(ScribeSpell, spell)

/// It takes knowing every rune, so that buying one scroll does not make a rival seller.
bool can_scribe(Transaction& tx, const Spell& spell);

void add_scrolls(Rulebook& rulebook);

}  // namespace labyrinth
