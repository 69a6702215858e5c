#include "game/quests/quests.hpp"

#include "game/quests/dealing.hpp"
#include "game/quests/favour.hpp"
#include "game/quests/killings.hpp"
#include "game/quests/locals.hpp"
#include "game/quests/log.hpp"
#include "game/quests/progress.hpp"

namespace labyrinth {

void add_search(Rulebook& rulebook) {
  using namespace searching;
  rulebook.vocabulary.add_kind<FactionCard>();
  rulebook.vocabulary.add_kind<LocalCard>();
  rulebook.vocabulary.add_kind<ErrandCard>();
  rulebook.vocabulary.add_rules<SearchRules>();
  add_county(rulebook);
  add_search_records(rulebook);
  add_favour(rulebook);
  add_progress(rulebook);
  add_killings(rulebook);
  add_locals(rulebook);
  add_log(rulebook);
}

}  // namespace labyrinth
