#include "game/game.hpp"

#include "game/agents/action_limit.hpp"
#include "game/agents/agent.hpp"
#include "game/assets/assets.hpp"
#include "game/care/care.hpp"
#include "game/chat/chat.hpp"
#include "game/combat/combat.hpp"
#include "game/cycle/cycle.hpp"
#include "game/doors/doors.hpp"
#include "game/economy/economy.hpp"
#include "game/eliza/eliza.hpp"
#include "game/floors/floors.hpp"
#include "game/journal/journal.hpp"
#include "game/picture_verb.hpp"
#include "game/places/places.hpp"
#include "game/props/props.hpp"
#include "game/quests/quests.hpp"
#include "game/scenes/scenes.hpp"
#include "game/society/society.hpp"
#include "game/spells/spells.hpp"
#include "game/tower/tower.hpp"
#include "game/towns/towns.hpp"
#include "game/wilds/wilds.hpp"
#include "game/workshop/workshop.hpp"

namespace labyrinth {

const Rulebook& game_rulebook() {
  static const Rulebook rulebook = [] {
    Rulebook all;
    all.add_system("account", add_accounts);
    all.add_system("place", add_places);
    all.add_system("agent", add_agents);
    all.add_system("travel", add_doors);
    all.add_system("prop", add_props);
    all.add_system("scene", add_scenes);
    all.add_system("town", add_towns);
    all.add_system("combat", add_combat);
    all.add_system("tower", add_floors);
    all.add_system("tower", add_tower);
    all.add_system("bank", add_bank_system);
    all.add_system("market", add_market_system);
    all.add_system("craft", add_craft_system);
    all.add_system("spell", add_spells);
    all.add_system("social", society::add_society);
    all.add_system("together", society::add_fellowship);
    all.add_system("quarrel", society::add_quarrels);
    all.add_system("place", add_picture_verb);
    all.add_system("wilds", add_wilds);
    all.add_system("write", workshop::add_workshop);
    all.add_system("care", care::add_care);
    all.add_system("gallery", assets::add_assets);
    all.add_system("write", eliza::add_eliza);
    all.add_system("cycle", add_cycle);
    all.add_system("journal", add_journal);
    all.add_system("town", add_search);
    all.add_system("agent", add_action_limit);
    all.add_system("account", add_chat);
    return all;
  }();
  return rulebook;
}

Result<> check_playable(const Catalogue& cards) {
  if (default_venue(cards)) return {};
  return fail(
      "no_venue",
      "this world has no venue for anyone to wake in; add a deck that has one, with --deck");
}

}  // namespace labyrinth
