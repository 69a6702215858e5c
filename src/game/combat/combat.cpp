#include "game/combat/combat.hpp"

#include "game/combat/engagement.hpp"
#include "game/combat/lairs.hpp"
#include "game/combat/story_fights.hpp"
#include "game/combat/strategies.hpp"
#include "game/combat/tactics.hpp"

namespace labyrinth {

void add_combat(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<CreatureCard>();
  rulebook.vocabulary.add_kind<SkillCard>();
  rulebook.vocabulary.add_kind<StrategyCard>();
  rulebook.add_record<Bestiary>();
  add_engagement(rulebook);
  add_strategies(rulebook);
  add_tactics(rulebook);
  add_lairs(rulebook);
  add_story_fights(rulebook);
}

}  // namespace labyrinth
