#include "game/wilds/wilds.hpp"

#include "game/wilds/building_verbs.hpp"
#include "game/wilds/folk.hpp"
#include "game/wilds/groves.hpp"
#include "game/wilds/landscape.hpp"
#include "game/wilds/roaming.hpp"
#include "game/wilds/sketches.hpp"
#include "game/wilds/trekking.hpp"
#include "game/wilds/wildlife.hpp"
#include "game/wilds/window.hpp"

namespace labyrinth {

void add_wilds(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<BiomeCard>();
  rulebook.vocabulary.add_kind<BuildCard>();
  add_regions(rulebook);
  add_trekking(rulebook);
  add_roaming(rulebook);
  add_landscape(rulebook);
  add_window(rulebook);
  add_digging(rulebook);
  add_undoing(rulebook);
  add_gathering(rulebook);
  add_stock(rulebook);
  add_sketches(rulebook);
  add_stamping(rulebook);
  add_groves(rulebook);
  add_settlements(rulebook);
  add_folk(rulebook);
  add_wildlife(rulebook);
}

}  // namespace labyrinth
