#include "game/cycle/cycle.hpp"

#include "game/cycle/chronicle.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/heroes.hpp"
#include "game/cycle/reseeding.hpp"
#include "game/cycle/strangeness.hpp"
#include "game/cycle/triumph.hpp"

namespace labyrinth {

void add_cycle(Rulebook& rulebook) {
  using namespace turning;
  rulebook.vocabulary.add_kind<OmenCard>();
  rulebook.vocabulary.add_kind<LegendCard>();
  add_clock(rulebook);
  add_passengers(rulebook);
  add_marks(rulebook);
  add_chronicle(rulebook);
  add_reseeding(rulebook);
  add_triumphs(rulebook);
  add_strangeness(rulebook);
  add_heroes(rulebook);
}

}  // namespace labyrinth
