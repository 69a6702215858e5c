#include "game/society/society.hpp"

#include "game/society/bounties.hpp"
#include "game/society/challenges.hpp"
#include "game/society/company.hpp"
#include "game/society/daemons.hpp"
#include "game/society/duelling.hpp"
#include "game/society/guilds.hpp"
#include "game/society/impressions.hpp"
#include "game/society/invitations.hpp"
#include "game/society/karma.hpp"
#include "game/society/killing.hpp"
#include "game/society/masks.hpp"
#include "game/society/mirror.hpp"
#include "game/society/murder.hpp"
#include "game/society/parties.hpp"
#include "game/society/repute.hpp"
#include "game/society/standings.hpp"
#include "game/society/titles.hpp"
#include "game/society/traits.hpp"
#include "game/society/world.hpp"

namespace labyrinth::society {

void add_society(Rulebook& rulebook) {
  add_masks(rulebook);
  add_company(rulebook);
  add_karma(rulebook);
  add_repute(rulebook);
  add_traits(rulebook);
  add_titles(rulebook);
  add_standings(rulebook);
  add_world(rulebook);
  add_mirror(rulebook);
  add_daemons(rulebook);
  add_impressions(rulebook);
  add_invitations(rulebook);
}

void add_fellowship(Rulebook& rulebook) {
  add_parties(rulebook);
  add_guilds(rulebook);
}

void add_quarrels(Rulebook& rulebook) {
  add_killing(rulebook);
  add_challenges(rulebook);
  add_duelling(rulebook);
  add_murder(rulebook);
  add_bounties(rulebook);
}

}  // namespace labyrinth::society
