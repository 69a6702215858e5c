#include "game/tower/tower.hpp"

#include "game/tower/beckoning.hpp"
#include "game/tower/beginning.hpp"
#include "game/tower/climb_functions.hpp"
#include "game/tower/climb_looking.hpp"
#include "game/tower/climb_view.hpp"
#include "game/tower/ending.hpp"
#include "game/tower/growth.hpp"
#include "game/tower/hacking.hpp"
#include "game/tower/offers.hpp"
#include "game/tower/pack_verbs.hpp"
#include "game/tower/passage.hpp"
#include "game/tower/roaming.hpp"

namespace labyrinth {
namespace climbing {
namespace {

template <class Args>
Reply obey_on_floor(Ascent& ascent, const Args& args) {
  return obey(ascent, args);
}

template <class... Verbs>
void take_over_fighting(Rulebook& rulebook) {
  (rulebook.take_over(is_climbing,
                      in_climb<Verbs, obey_on_floor<Verbs>, !std::same_as<Verbs, ListFoes>>),
   ...);
}

}  // namespace
}  // namespace climbing

void add_tower(Rulebook& rulebook) {
  using namespace climbing;
  add_climb_cards(rulebook.vocabulary);
  add_climb_records(rulebook);
  add_beginning(rulebook);
  add_beckoning(rulebook);
  add_roaming(rulebook);
  add_passage(rulebook);
  add_hacking(rulebook);
  add_growth(rulebook);
  add_pack_verbs(rulebook);
  add_climb_looking(rulebook);
  add_climb_view(rulebook);
  add_ending(rulebook);
  add_records(rulebook);
  add_offers(rulebook);
  add_climb_functions(rulebook);
  take_over_fighting<Fight, Attack, Counter, Special, CallDaemon, Wait, Shift, ListFoes>(rulebook);
}

}  // namespace labyrinth
