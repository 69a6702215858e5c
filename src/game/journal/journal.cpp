#include "game/journal/journal.hpp"

#include "game/journal/diarist.hpp"
#include "game/journal/follies.hpp"
#include "game/journal/reading.hpp"
#include "game/journal/sharing.hpp"

namespace labyrinth {

void add_journal(Rulebook& rulebook) {
  add_entries(rulebook);
  add_reading(rulebook);
  add_diarist(rulebook);
  add_sharing(rulebook);
  add_follies(rulebook);
}

}  // namespace labyrinth
