#include "game/combat/fight_verbs.hpp"

#include "base/text.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/forecast.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/odds.hpp"
#include "game/combat/power_words.hpp"
#include "game/combat/report.hpp"
#include "game/combat/strategies.hpp"
#include "game/combat/tactics.hpp"

namespace labyrinth {
namespace {

struct FoesData {
  std::vector<CreatureSight> creatures;
};
LABYRINTH_FIELDS(FoesData, creatures)

Reply do_deed(Battle& battle, const Deed& deed) {
  const auto done = take_turn(battle, deed);
  if (done) return {};
  Reply refusal = refuse(done.error());
  if (done.error().code == "rooted") refusal.offer("Wait", Wait{});
  return refusal;
}

/// One that is hunting the hero, or else any foe in view.
Result<Fighter*> obvious_foe(Battle& battle) {
  if (Fighter* foe = target_of(battle, battle.hero())) return foe;
  for (Fighter* each : battle.in_view()) {
    if (battle.are_foes(battle.hero(), *each)) return each;
  }
  return fail("no_foe", "There is no foe in sight.");
}

Reply use_move(Battle& battle, const Move& move, const std::optional<std::string>& named) {
  Fighter* target = &battle.hero();
  if (move.power->aim != Aim::self && (named || move.power->aim == Aim::foe)) {
    const auto found = named == "0" ? target
                       : named      ? find_creature(battle, *named)
                                    : obvious_foe(battle);
    if (!found) return refuse(found.error());
    target = *found;
    if (move.power->aim == Aim::foe && battle.is_hero(*target))
      return refuse("bad_target", "Aim {} at someone else.", move.power->name);
  } else {
    target = natural_target(battle, battle.hero(), move, nullptr);
  }
  return do_deed(battle, {.kind = Deed::Kind::special, .target = target, .move = &move});
}

Reply list_moves(Battle& battle) {
  Reply reply{.title = "Your specials"};
  for (const Move& move : battle.prowess.moves) {
    if (!move.is_chosen()) continue;
    const int turns = battle.wait_for(battle.hero(), move);
    const std::string name = capitalize(move.power->name);
    reply.fields.push_back({turns > 0 ? fmt::format("{} (in {} turns)", name, turns) : name,
                            capitalize(describe_power(*move.power, battle.shows_figures()))});
    if (is_ready(battle, battle.hero(), move)) reply.offer(name, Special{move.key});
  }
  return reply;
}

Stopped run_strategy(Battle& battle, const StrategyCard& strategy) {
  constexpr int most_turns = 80;
  constexpr int most_quiet_turns = 20;
  Fighter& hero = battle.hero();
  int quiet_turns = 0;
  while (battle.turns_taken < most_turns && quiet_turns < most_quiet_turns) {
    Fighter* foe = target_of(battle, hero);
    if (!foe || !hero.stands()) return Stopped::done;
    if (has_got_away(battle, strategy)) return Stopped::exit;
    const int blows = battle.blows;
    const int wounds = hero.wounds;
    const auto deed = choose_deed(battle, hero, strategy, foe);
    if (!deed || !take_turn(battle, *deed)) break;
    quiet_turns = battle.blows == blows ? quiet_turns + 1 : 0;
    if (!strategy.saving && hero.wounds > wounds && hero.stands() && is_badly_hurt(battle) &&
        target_of(battle, hero))
      return Stopped::hurt;
  }
  return Stopped::tired;
}

}  // namespace

Reply obey(Battle& battle, const Fight& args) {
  const StrategyCard* strategy = &strategy_of(battle.tx, battle.agent);
  auto foe = obvious_foe(battle);
  if (args.strategy) {
    const auto named = find_strategy(battle.tx, battle.agent, *args.strategy);
    if (named) {
      strategy = *named;
    } else if (foe = find_creature(battle, *args.strategy); !foe) {
      const bool numbered = args.strategy->find_first_not_of("0123456789") == std::string::npos;
      return refuse(numbered ? foe.error() : named.error());
    }
  }
  if (!foe) return refuse(foe.error());
  if ((*foe)->is_ally()) return refuse("bad_target", "It is on your side.");
  const int number = battle.quarry = (*foe)->id;
  // Even the peaceful are foes to someone who has made up their mind.
  const bool first_blow = !battle.are_foes(battle.hero(), **foe);
  if (first_blow && volley(battle, battle.hero(), **foe).empty())
    return refuse("out_of_reach", "It means you no harm. If you must, walk up and attack it.");
  if (first_blow) std::ignore = take_turn(battle, {.kind = Deed::Kind::attack, .target = *foe});

  const int wounds = battle.hero().wounds;
  const std::string quarry = battle.name_of(**foe);
  const Stopped stopped = run_strategy(battle, *strategy);
  battle.quarry = 0;
  if (battle.steps.empty() && stopped != Stopped::exit) {
    return refuse("out_of_reach",
                  "{} gives you no way to get at {} from here. Move, or leave it be.",
                  strategy->name, quarry);
  }
  Reply reply;
  if (const int lost = battle.hero().wounds - wounds;
      battle.turns_taken > 1 && battle.hero().stands()) {
    reply.say("{} turns, {}.", battle.turns_taken,
              lost > 0 ? fmt::format("and {} health lost", lost) : "and none the worse");
  }
  if (const Fighter* left = battle.fighter_numbered(number);
      stopped == Stopped::done && battle.hero().stands() && left && !battle.hero_sees(*left))
    reply.say("You lose sight of {}.", quarry);
  if (stopped == Stopped::hurt) reply.say("You are badly hurt. What now?");
  if (stopped == Stopped::exit) reply.say("You have reached the way out.");
  return reply.with(StoppedData{stopped});
}

Reply obey(Battle& battle, const Attack& args) {
  const auto target = args.target ? find_creature(battle, *args.target) : obvious_foe(battle);
  if (!target) return refuse(target.error());
  if ((*target)->is_ally()) return refuse("bad_target", "It is on your side.");
  return do_deed(battle, {.kind = Deed::Kind::attack, .target = *target});
}

Reply obey(Battle& battle, const Counter& /*args*/) {
  return do_deed(battle, {Deed::Kind::counter});
}

Reply obey(Battle& battle, const Special& args) {
  if (!args.name) return list_moves(battle);
  std::vector<std::string> names;
  // A name of several words arrives as a name and a target.
  const std::string whole = slug(*args.name + ' ' + args.target.value_or(""));
  for (const Move& move : battle.prowess.moves) {
    if (!move.is_chosen()) continue;
    if (move.key == *args.name || slug(move.power->name) == slug(*args.name))
      return use_move(battle, move, args.target);
    if (slug(move.power->name) == whole) return use_move(battle, move, {});
    names.push_back(move.key);
  }
  return refuse("unknown_special", "You have no special called \"{}\".{}", *args.name,
                did_you_mean(*args.name, names))
      .offer("Your specials", Special{});
}

Reply obey(Battle& battle, const CallDaemon& args) {
  const auto& moves = battle.prowess.moves;
  return use_move(battle, *std::ranges::find(moves, MoveRole::daemon, &Move::role), args.target);
}

Reply obey(Battle& battle, const Wait& /*args*/) {
  Reply reply = do_deed(battle, {});
  if (battle.lines.empty()) reply.say("A moment passes.");
  return reply;
}

Reply obey(Battle& battle, const Shift& args) {
  return do_deed(battle, {.kind = Deed::Kind::shift, .timeline = args.timeline});
}

Reply obey(Battle& battle, const ListFoes& /*args*/) {
  constexpr size_t most_offered = 4;
  Reply reply{.title = "In view"};
  const FoesData data{creatures_seen(battle)};
  for (const auto& creature : data.creatures) {
    reply.say("{}. {}", creature.id,
              sum_up_creature(battle, *battle.fighter_numbered(creature.id)));
    if (reply.actions.size() < most_offered)
      reply.offer({"Examine the " + creature.name, creature.line});
  }
  if (data.creatures.empty()) reply.say("No creature is in view.");
  return reply.with(data);
}

bool has_got_away(Battle& battle, const StrategyCard& strategy) {
  if (std::ranges::find(strategy.rules, Tactic::flee, &StrategyRule::do_) == strategy.rules.end() ||
      !strategy.saving)
    return false;
  const auto ways = battle.ways_out();
  return std::ranges::find(ways, battle.hero().point()) != ways.end();
}

Reply step_or_strike(Battle& battle, Direction direction) {
  Fighter* other = battle.fighter_at(battle.hero().point() + offset_of(direction));
  if (other && battle.are_foes(battle.hero(), *other))
    return do_deed(battle, {.kind = Deed::Kind::attack, .target = other});
  return do_deed(battle, {Deed::Kind::step, direction});
}

Result<Fighter*> find_creature(Battle& battle, std::string_view text) {
  std::vector<std::string> names;
  const std::string wanted = slug(text);
  for (Fighter* each : battle.in_view()) {
    names.push_back(each->creature ? each->creature->name : each->name);
    if (std::to_string(each->id) == text || each->card.text == text ||
        (!wanted.empty() && ("-the-" + slug(names.back()) + '-').contains('-' + wanted + '-')) ||
        (!wanted.empty() && "the-" + slug(names.back()) == wanted))
      return each;
  }
  return fail("not_here", "You see no \"{}\".{}", text, did_you_mean(text, names));
}

}  // namespace labyrinth
