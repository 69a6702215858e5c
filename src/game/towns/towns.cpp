#include "game/towns/towns.hpp"

#include "game/towns/guide.hpp"
#include "game/towns/memories.hpp"
#include "game/towns/presence.hpp"
#include "game/towns/quests.hpp"
#include "game/towns/talk.hpp"
#include "game/towns/town_functions.hpp"

namespace labyrinth {

void add_towns(Rulebook& rulebook) {
  add_presence(rulebook);
  add_talk(rulebook);
  add_errands(rulebook);
  add_quests(rulebook);
  add_memories(rulebook);
  add_guide(rulebook);
  add_town_functions(rulebook);
}

}  // namespace labyrinth
