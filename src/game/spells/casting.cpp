#include "game/spells/casting.hpp"

#include <algorithm>

#include "game/agents/breath.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/combat/muster.hpp"
#include "game/combat/skirmish.hpp"
#include "game/doors/chart.hpp"
#include "game/doors/rifts.hpp"

namespace labyrinth {
namespace {

void muster_spells(Transaction& tx, Mustering& mustering) {
  for (const auto* spell : spells_of(tx, mustering.agent.id)) {
    if (auto weave = weave_of(tx, *spell); weave && weave->power) {
      mustering.prowess.moves.push_back(
          Move::owning(spell->id, MoveRole::special, std::move(*weave->power)));
    }
  }
}

Reply cast_rift(Transaction& tx, const Agent& agent, const Spell& spell, const Weave& weave) {
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  if (const auto holds = check_rift_ground(tx, agent); !holds) return refuse(holds.error());
  const VenueCard& far = venue_card(tx.cards(), spell.anchor);
  if (far.id == agent.venue)
    return refuse("no_rift", "{} leads here. Cast it somewhere else, to come back.", spell.name);
  const auto opened = open_rift(tx, venue_card(tx.cards(), agent.venue), far, rift_span(tx, weave));
  if (!opened) return refuse(opened.error());
  if (const auto breath = spend_breath(tx, agent.id); !breath) return refuse(breath.error());

  const auto mouths = rifts_in(tx, agent.venue);
  const auto number = std::ranges::find(mouths, far.id, &RiftMouth::to) - mouths.begin() + 1;
  return Reply{}
      .say("You find a loose thread in the air, and pull. There is {}, on the other side.",
           far.name)
      .offer("Cross the rift to " + far.name, CrossRift{static_cast<int>(number)});
}

Reply cast_spell(Transaction& tx, const Agent& agent, const CastSpell& args) {
  const auto spell = find_spell(tx, agent.id, args.spell);
  if (!spell) return refuse(spell.error()).offer("Your spells", ShowSpells{});
  const auto weave = weave_of(tx, **spell);
  if (!weave) return refuse(weave.error());
  if (!weave->power) return cast_rift(tx, agent, **spell, *weave);

  const Special special{(*spell)->id};
  if (!agent.elsewhere.empty()) {
    return refuse("elsewhere", "While you are {}, a spell is one of your specials.",
                  agent.elsewhere)
        .offer((*spell)->name, special);
  }
  if (auto veto = hindrance(tx, agent, Effort::body)) return refuse(std::move(*veto));
  Skirmish skirmish(tx, agent);
  return skirmish.conclude(obey(skirmish, special));
}

}  // namespace

Result<> check_rift_ground(Transaction& tx, const Agent& agent) {
  const VenueCard& venue = venue_card(tx.cards(), agent.venue);
  const bool is_common = (venue.roomset || venue.has_tag("sanctuary")) && venue.when.empty() &&
                         !venue.personal && !venue.has_tag("secret");
  if (is_common && agent.elsewhere.empty() && !tx.get<Chart>(agent.id).memory) return {};
  return fail("no_rift",
              "This place is sewn too tight for a rift. Try in the Pit, or in an ordinary room.");
}

void add_casting(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Cast a spell: at the nearest foe, on yourself, or to open its rift."},
                    cast_spell);
  rulebook.listen(muster_spells);
}

}  // namespace labyrinth
