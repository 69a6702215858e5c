#include "game/combat/lairs.hpp"

#include "game/agents/looking.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/surroundings.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/combat/forecast.hpp"
#include "game/combat/report.hpp"
#include "game/combat/skirmish.hpp"
#include "game/combat/tactics.hpp"
#include "game/places/venue_card.hpp"

namespace labyrinth {
namespace {

constexpr Duration return_after = std::chrono::minutes(30);

void stock_lair(Transaction& tx, const Agent& agent) {
  const auto& cards = tx.cards().listed<CreatureCard>(venue_listing(agent.venue));
  if (cards.empty() || !is_ripe_for_creatures(tx, agent.place)) return;
  auto cells = safe_cells(tx, agent.place, agent.position);
  tx.dice(agent.id).shuffle(cells);
  // At the back of the list, where they are taken from, lie those that leave the agent some room.
  std::ranges::stable_sort(
      cells, {}, [&](Point cell) { return std::min(4, distance(cell, agent.position.point())); });
  for (const auto* card : cards) {
    for (int member = 0; member < card->group && cells.size() > 1; ++member) {
      place_creature(tx, agent.place, *card, cells.back());
      cells.pop_back();
    }
  }
}

void describe_lair(Transaction& tx, Describing& describing) {
  constexpr size_t most_described = 4;
  if (describing.agent.alive) stock_lair(tx, describing.agent);
  if (!fray_in(tx, describing.agent.place)) return;
  Skirmish skirmish(tx, describing.agent);
  meet_creatures(skirmish);
  auto seen = skirmish.in_view();
  seen.resize(std::min(seen.size(), most_described));
  for (Fighter* fighter : seen) skirmish.say(sum_up_creature(skirmish, *fighter));
  describing.reply.then(narrate(skirmish, {}));
}

/// Whatever was going on is over, unless somebody is still here to keep it up.
void settle_lair(Transaction& tx, Arrived& arrived) {
  const Agent& agent = arrived.agent;
  if (const auto* vigor = tx.find<Vigor>(agent.id); vigor && vigor->place)
    tx.edit(*vigor).place = {};
  const Fray* fray = fray_in(tx, agent.place);
  if (!fray || std::ranges::any_of(agents_in(tx, agent.place), [&](const Agent* other) {
        const auto* vigor = tx.find<Vigor>(other->id);
        return vigor && vigor->place == agent.place && is_awake(tx, *other);
      }))
    return;
  auto& creatures = tx.edit(*fray).creatures;
  std::erase_if(creatures, &Actor::is_ally);
  for (Actor& actor : creatures) {
    if (actor.mood >= Mood::searching)
      actor = {actor.point(), actor.id, actor.card, 0, fray->clock, Mood::patrolling};
  }
}

/// A fair fight with a hunter, or a safe one with a new kind, comes before exploring. Otherwise the
/// first button would never meet a creature.
bool is_worth_fighting_now(Skirmish& skirmish, const Fighter& foe) {
  constexpr double safe_cost = 0.25;
  constexpr double fair_cost = 0.55;
  const Fighter& hero = skirmish.hero();
  if (hero.health_share() < 0.5) return false;
  if (distance(hero.point(), foe.point()) > 1 && !step_toward(skirmish, hero, foe.point()))
    return false;
  // One that cannot follow can wait, and the way to it may turn out to be no way at all.
  if (foe.is(Quirk::still) && distance(hero.point(), foe.point()) > 1) return false;
  const double cost = cost_of_fighting(skirmish, foe);
  if (foe.mood == Mood::hunting) return cost < fair_cost;
  const auto* bestiary = skirmish.tx.find<Bestiary>(skirmish.agent);
  const bool beaten =
      bestiary && bestiary->slain.contains(foe.card) && bestiary->slain.at(foe.card) > 0;
  return !beaten && cost < safe_cost;
}

/// Someone who is hunted may still leave by the door beside them, but cannot stay to talk.
void withdraw_pastimes(Suggesting& suggesting) {
  std::erase_if(suggesting.actions, [](const auto& suggested) {
    return suggested.second.line.starts_with("talk") || suggested.second.line == "browse";
  });
}

void suggest_a_fight(Transaction& tx, Suggesting& suggesting) {
  if (!fray_in(tx, suggesting.agent.place)) return;
  Skirmish skirmish(tx, suggesting.agent);
  auto foes = skirmish.in_view();
  std::erase_if(foes,
                [&](const Fighter* each) { return !skirmish.are_foes(skirmish.hero(), *each); });
  if (foes.empty()) return;
  const auto hunter = std::ranges::find(foes, Mood::hunting, &Fighter::mood);
  if (hunter != foes.end()) withdraw_pastimes(suggesting);
  const Fighter& foe = hunter != foes.end() ? **hunter : *foes.front();
  suggesting.suggest(is_worth_fighting_now(skirmish, foe) ? Urgency::story : Urgency::next,
                     "Fight " + the(*foe.creature), Fight{});
}

void look_at_creature(Transaction& tx, LookingAt& looking) {
  if (looking.answer || !fray_in(tx, looking.agent.place)) return;
  Skirmish skirmish(tx, looking.agent);
  if (const auto found = find_creature(skirmish, looking.thing))
    looking.answer = describe_creature(skirmish, **found);
}

void examine_creature(Transaction& tx, Examining& examining) {
  if (!fray_in(tx, examining.agent.place)) return;
  Skirmish skirmish(tx, examining.agent);
  Fighter* fighter = skirmish.fighter_at(examining.cell.point());
  if (fighter && fighter->creature && skirmish.hero_sees(*fighter))
    examining.reply.then(describe_creature(skirmish, *fighter));
}

void view_creatures(Transaction& tx, Surveying& surveying) {
  if (surveying.place.id != surveying.agent.place) return;
  const bool any = fray_in(tx, surveying.agent.place);
  const bool whole = surveying.view.scope == ViewScope::whole;
  if (!any) surveying.view.parts.set_empty("creatures");
  if (!any && !whole) return;
  Skirmish skirmish(tx, surveying.agent, any ? Skirmish::Extent::place : Skirmish::Extent::body);
  if (any) surveying.view.parts.share("creatures", creatures_view(skirmish));
  if (whole) surveying.view.parts.share("vigor", vigor_view(skirmish));
}

void audit_fray(Transaction& /*tx*/, const Fray& fray, Findings& findings) {
  std::set<Point> taken;
  std::set<int> numbers;
  for (const Actor& actor : fray.creatures) {
    if (!taken.insert(actor.point()).second) findings.emplace_back("has two creatures on one cell");
    if (!numbers.insert(actor.id).second || actor.id > fray.last_id)
      findings.emplace_back("gives out a number twice");
  }
  if (fray.creatures.size() > Fray::most_creatures) findings.emplace_back("has too many creatures");
}

}  // namespace

bool place_creature(Transaction& tx, const PlaceId& place, const CreatureCard& card, Point point,
                    std::optional<Mood> mood) {
  auto& fray = tx.open<Fray>(channel_of(place));
  if (fray.creatures.size() >= Fray::most_creatures ||
      std::ranges::find(fray.creatures, point, &Actor::point) != fray.creatures.end())
    return false;
  fray.creatures.push_back(
      {point, ++fray.last_id, card.id, 0, fray.clock, mood.value_or(card.starts)});
  fray.stirred = tx.now();
  return true;
}

bool is_ripe_for_creatures(Transaction& tx, const PlaceId& place) {
  const auto* fray = tx.find<Fray>(channel_of(place));
  return !fray || fray->last_id == 0 ||
         (fray->creatures.empty() && tx.now() - fray->stirred >= return_after);
}

void add_lairs(Rulebook& rulebook) {
  rulebook.add_audit(audit_fray);
  rulebook.listen(describe_lair);
  rulebook.listen(settle_lair);
  rulebook.listen(suggest_a_fight);
  rulebook.listen(look_at_creature);
  rulebook.listen(examine_creature);
  rulebook.listen(view_creatures);
}

}  // namespace labyrinth
