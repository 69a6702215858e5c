#include "game/game.hpp"

#include "game/agents/agent.hpp"
#include "game/doors/doors.hpp"
#include "game/places/places.hpp"
#include "game/props/props.hpp"
#include "game/scenes/scenes.hpp"

namespace labyrinth {

const Rulebook& game_rulebook() {
  static const Rulebook rulebook = [] {
    Rulebook all;
    add_accounts(all);
    add_places(all);
    add_agents(all);
    add_doors(all);
    add_props(all);
    add_scenes(all);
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
