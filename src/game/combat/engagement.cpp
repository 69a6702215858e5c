#include "game/combat/engagement.hpp"

#include "game/agents/introducing.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/outdoors.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/combat/forecast.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/report.hpp"
#include "game/combat/skirmish.hpp"
#include "game/combat/tactics.hpp"

namespace labyrinth {
namespace {

constexpr int holding_range = 7;
constexpr int stirring_range = 14;

template <class Args>
Reply in_skirmish(Transaction& tx, const Agent& agent, const Args& args) {
  if (!std::same_as<Args, ListFoes>) {
    if (auto veto = hindrance(tx, agent, Effort::body)) return refuse(std::move(*veto));
  }
  Skirmish skirmish(tx, agent);
  return skirmish.conclude(obey(skirmish, args));
}

bool has_creatures_near(Transaction& tx, const Agent& agent) {
  const Fray* fray = agent.alive && agent.elsewhere.empty() ? fray_in(tx, agent.place) : nullptr;
  return fray && std::ranges::any_of(fray->creatures, [&](const Actor& actor) {
           return distance(actor.point(), agent.position.point()) <= stirring_range;
         });
}

/// Nothing if it is no ordinary step, such as one through a door, which its own verb then handles.
std::optional<Reply> step_among_creatures(Transaction& tx, const Agent& agent, const Step& args) {
  const auto direction = parse_direction(args.direction);
  if (!direction) return {};
  Skirmish skirmish(tx, agent);
  const Point to = agent.position.point() + offset_of(*direction);
  if (!skirmish.ground.can_step(agent.position.point(), to)) return {};
  if (!skirmish.fighter_at(to)) {
    if (auto answer = tx.emit(Bumping{tx.edit(agent), to}).answer) return answer;
  }
  return skirmish.conclude(step_or_strike(skirmish, *direction));
}

/// Goes as far as the last step, and leaves that to the verb unless something interrupts.
std::optional<Reply> walk_among_creatures(Transaction& tx, const Agent& agent, const Walk& args) {
  // Far beyond any place, and far short of overflowing. The verb itself refuses such a cell.
  constexpr int farthest = 1'000'000;
  if (std::min(args.x, args.y) < -farthest || std::max(args.x, args.y) > farthest) return {};
  Skirmish skirmish(tx, agent);
  const Point goal = tx.emit(Pointing{agent, {args.x, args.y}}).point;
  if (!skirmish.lit.get(goal) && !is_in_a_fight(tx, agent)) return {};
  Fighter& hero = skirmish.hero();
  const bool hunted = target_of(skirmish, hero);
  while (distance(hero.point(), goal) > 1 && hero.stands()) {
    const auto deed = step_toward(skirmish, hero, goal);
    if (!deed || !take_turn(skirmish, *deed) || skirmish.turns_taken > 4 * stirring_range) break;
    if (skirmish.blows > 0 || (!hunted && target_of(skirmish, hero))) return skirmish.conclude({});
  }
  // Outdoors the view may have shifted on the way, and the verb would aim at the wrong cell.
  const bool is_ours_to_end = is_outdoors(agent.place) && skirmish.turns_taken > 0;
  if (distance(hero.point(), goal) == 1 && hero.stands() &&
      skirmish.ground.can_step(hero.point(), goal) &&
      (skirmish.fighter_at(goal) || skirmish.turns_taken == 0 || is_ours_to_end))
    return skirmish.conclude(step_or_strike(skirmish, direction_to(hero.point(), goal)));
  if (distance(hero.point(), goal) > 1 && (skirmish.turns_taken > 0 || hunted))
    return skirmish.conclude(
        skirmish.turns_taken > 0 ? Reply{} : refuse("blocked", "You cannot get there from here."));
  Reply so_far = skirmish.conclude({});
  if (!hero.stands() || is_ours_to_end) return so_far;
  tx.tell(agent.id, {.text = std::move(so_far.text)});
  return {};
}

/// Handling things and browsing take a turn, in which the agent may be noticed.
std::optional<Reply> pass_a_turn(Transaction& tx, const Agent& agent, bool needs_peace) {
  Skirmish skirmish(tx, agent);
  spend_time(skirmish, one_turn);
  Reply reply = skirmish.conclude({});
  if (!skirmish.hero().stands()) return reply;
  if (needs_peace && is_in_a_fight(tx, agent))
    return reply.say("There will be no browsing until this is settled.");
  tx.tell(agent.id, std::move(reply));
  return {};
}

void spend_time_on_command(Transaction& tx, Commanding& commanding) {
  const std::string& verb = commanding.verb.name;
  const bool moves = verb == Step::verb || verb == Walk::verb;
  const bool browses = verb == "browse";
  if (commanding.answer || (!moves && !browses && commanding.effort != Effort::body)) return;
  const auto& agent = tx.get<Agent>(tx.sender());
  if (!has_creatures_near(tx, agent)) return;
  if (!moves) {
    commanding.answer = pass_a_turn(tx, agent, browses);
    return;
  }
  const auto args = tx.rulebook().verbs.parse(commanding.command)->args;
  commanding.answer = verb == Step::verb
                          ? step_among_creatures(tx, agent, reflection::as<Step>(args.get()))
                          : walk_among_creatures(tx, agent, reflection::as<Walk>(args.get()));
}

void hold_to_fight(Transaction& tx, Attempting& attempt) {
  if (attempt.veto || attempt.effort < Effort::travel || !is_in_a_fight(tx, attempt.agent)) return;
  attempt.veto = Error{"in_fight", is_outdoors(attempt.agent.place)
                                       ? "You are in a fight. Finish it, or get well away."
                                       : "You are in a fight. Finish it, or flee to a door."};
}

void present_fight(Transaction& tx, Prompting& prompting) {
  if (prompting.prompt || !is_in_a_fight(tx, prompting.agent)) return;
  Skirmish skirmish(tx, prompting.agent);
  Reply prompt;
  prompt.say("You are in a fight, with {} health of {}.", skirmish.hero().health(),
             skirmish.hero().stats().health);
  offer_fighting(skirmish, prompt);
  prompt.offer("Wait", Wait{});
  prompting.prompt = std::move(prompt);
}

void show_health(Transaction& tx, Introducing& introducing) {
  const Agent& agent = introducing.agent;
  if (agent.id != tx.sender() || !agent.alive) return;
  const Skirmish skirmish(tx, agent, Skirmish::Extent::body);
  introducing.reply.fields.push_back({"Health", fmt::format("{} of {}", skirmish.hero().health(),
                                                            skirmish.hero().stats().health)});
}

template <class Event>
void make_whole(Transaction& tx, Event& event) {
  tx.erase<Vigor>(event.agent.id);
}

double health_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  // Mustering asks the skills' conditions, which may ask this; so it goes by Stamina alone.
  const auto* vigor = tx.find<Vigor>(agent);
  return vigor ? health_share_at_rest(tx, *vigor) : 1;
}

}  // namespace

bool is_in_a_fight(Transaction& tx, const Agent& agent) {
  const Fray* fray = agent.alive && agent.elsewhere.empty() ? fray_in(tx, agent.place) : nullptr;
  const auto* vigor = fray ? tx.find<Vigor>(agent.id) : nullptr;
  if (!vigor || vigor->place != agent.place) return false;
  const Point here = agent.position.point();
  const auto at_hand = [&](Point door) { return distance(door, here) <= 1; };
  return std::ranges::none_of(tx.get<Place>(agent.place).doors, at_hand) &&
         std::ranges::any_of(fray->creatures, [&](const Actor& actor) {
           const bool scared = std::ranges::find(actor.afflictions, EffectKind::frighten,
                                                 &Affliction::kind) != actor.afflictions.end();
           return actor.mood == Mood::hunting && !actor.is_ally() && !scared &&
                  distance(actor.point(), here) <= holding_range;
         });
}

void add_engagement(Rulebook& rulebook) {
  rulebook.add_record<Vigor>();
  rulebook.add_verb(
      {.help = "Fight by your strategy, or by another, until it is over or you are badly hurt.",
       .aliases = {"f"}},
      in_skirmish<Fight>);
  rulebook.add_verb({.help = "Strike a creature, or the nearest foe."}, in_skirmish<Attack>);
  rulebook.add_verb({.help = "Lessen the next blow, and return part of it."}, in_skirmish<Counter>);
  rulebook.add_verb({.help = "Use a skill, spell or part; with no name, list them."},
                    in_skirmish<Special>);
  rulebook.add_verb({.help = "Call on your daemon's attack."}, in_skirmish<CallDaemon>);
  rulebook.add_verb({.help = "Let a turn pass."}, in_skirmish<Wait>);
  rulebook.add_verb({.help = "The creatures in view, with their health and intent."},
                    in_skirmish<ListFoes>);
  rulebook.add_verb({.help = "In the Tower: slip into another timeline.", .group = "tower"},
                    in_skirmish<Shift>);
  rulebook.listen(spend_time_on_command);
  rulebook.listen(hold_to_fight);
  rulebook.listen(present_fight);
  rulebook.listen(show_health);
  rulebook.listen(make_whole<Died>);
  rulebook.listen(make_whole<Spared>);
  rulebook.add_fact({"health", "", "The share of health that is left, from 0 to 1."}, health_fact);
}

}  // namespace labyrinth
