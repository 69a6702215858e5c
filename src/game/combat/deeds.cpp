#include "game/combat/deeds.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/text.hpp"
#include "game/agents/movement.hpp"
#include "game/combat/blows.hpp"
#include "game/combat/effects.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/odds.hpp"
#include "game/combat/report.hpp"

namespace labyrinth {
namespace {

void take_time(const Battle& battle, Fighter& fighter, int time) {
  if (battle.has(fighter, EffectKind::slow)) time *= 2;
  if (battle.has(fighter, EffectKind::haste)) time /= 2;
  fighter.due += std::max(time, one_turn / 4);
}

void stride(Battle& battle, Fighter& fighter, Direction direction) {
  constexpr double astray = 33;
  if ((fighter.is(Quirk::erratic) || battle.has(fighter, EffectKind::confuse)) &&
      battle.dice().chance(astray)) {
    const Direction stray = battle.dice().pick(all_directions);
    const Point there = fighter.point() + offset_of(stray);
    if (battle.ground.can_step(fighter.point(), there) && !battle.fighter_at(there))
      direction = stray;
  }
  const Point to = fighter.point() + offset_of(direction);
  const bool wading = battle.ground.at(to) == Footing::water && !fighter.is(Quirk::flies) &&
                      !fighter.is(Quirk::swims);
  take_time(battle, fighter, (wading ? 150 : 100) * one_turn / std::max(25, fighter.stats().speed));
  if (Fighter* other = battle.fighter_at(to)) other->move_to(fighter.point());
  set_down(battle, fighter, to);
  if (battle.is_hero(fighter)) make_noise(battle, to, (wading ? 5 : 1) - fighter.stats().stealth);
}

void unleash(Battle& battle, Fighter& fighter, const Move& move, Point at) {
  const Power& power = *move.power;
  if (battle.is_hero(fighter)) battle.pay_for(move);
  start_cooldown(battle, fighter, move);
  if (move.is_chosen() && move.role != MoveRole::prop && (!fighter.creature || !power.is_hostile()))
    battle.say_of(fighter, fmt::format("{} {}.", battle.does(fighter, "use"), power.name), true);
  use_power(battle, fighter, power, at);
}

/// A creature gives warning first. An agent just takes longer.
void use_moves(Battle& battle, Fighter& fighter, std::span<const Move* const> moves,
               const Fighter& target) {
  const Power& first = *moves.front()->power;
  if (fighter.creature && first.windup > 0) {
    fighter.windup = Windup{target.point(), moves.front()->key};
    battle.say_of(fighter, fmt::format("{} {}.", battle.does(fighter, "ready"), first.name), true);
    fighter.due += int64_t{first.windup} * one_turn;
    return;
  }
  int time = 0;
  for (const Move* move : moves)
    time = std::max(time, move->power->time + move->power->windup * one_turn);
  take_time(battle, fighter, time);
  for (const Move* move : moves) {
    if (target.stands() && fighter.stands() && is_ready(battle, fighter, *move))
      unleash(battle, fighter, *move, target.point());
  }
  if (first.is_hostile() && !first.has(EffectKind::hide))
    std::erase_if(fighter.afflictions,
                  [](const auto& each) { return each.kind == EffectKind::hide; });
}

Result<> check_step(Battle& battle, const Fighter& fighter, Direction direction) {
  const Point to = fighter.point() + offset_of(direction);
  if (battle.has(fighter, EffectKind::root) || fighter.is(Quirk::still))
    return fail("rooted", "You are held fast. Fight, or wait for it to pass.");
  const Fighter* other = battle.fighter_at(to);
  const bool gives_way = other && battle.is_hero(fighter) && !battle.are_foes(fighter, *other);
  if (!battle.ground.can_step(fighter.point(), to) || (other && !gives_way))
    return fail("blocked", "Something is in your way.");
  return {};
}

Result<> check_special(const Battle& battle, const Fighter& fighter, const Deed& deed) {
  const Power& power = *deed.move->power;
  if (const int turns = battle.wait_for(fighter, *deed.move))
    return fail("not_ready", "{} needs {}.", capitalize(power.name), counted(turns, "more turn"));
  if (battle.is_hero(fighter)) {
    if (auto paid = battle.afford(power); !paid) return paid;
  }
  if (deed.target != &fighter && !reaches(battle, fighter, power, *deed.target)) {
    return fail("out_of_reach", "{} is too far for {}. Get closer.",
                capitalize(battle.name_of(*deed.target)), power.name);
  }
  return {};
}

std::string line_of(const Deed& deed) {
  const auto target = [&] { return std::to_string(deed.target->id); };
  switch (deed.kind) {
    case Deed::Kind::step:
      return action("", Step{std::string(name_of_choice(deed.direction))}).line;
    case Deed::Kind::attack:
      return action("", Attack{target()}).line;
    case Deed::Kind::counter:
      return action("", Counter{}).line;
    case Deed::Kind::special:
      return action("", Special{deed.move->key, target()}).line;
    case Deed::Kind::shift:
      return action("", Shift{deed.timeline}).line;
    default:
      return action("", Wait{}).line;
  }
}

/// The creatures act until it is the hero's turn again.
void pass_time(Battle& battle, int64_t from) {
  Fighter& hero = battle.hero();
  while (hero.stands()) {
    Fighter* next = next_to_act(battle);
    if (!next) break;
    next->due = std::max(next->due, from - 2 * int64_t{one_turn});
    const int64_t began = battle.now = next->due;
    creature_turn(battle, *next);
    battle.now = began;
    endure(battle, *next, began, next->due);
  }
  battle.now = from;
  endure(battle, hero, from, hero.due);
  for (auto turn = from / one_turn; turn < hero.due / one_turn && hero.stands(); ++turn)
    battle.turn_passed();
  battle.now = hero.due;
  battle.look_about();
  meet_creatures(battle);
  ++battle.turns_taken;
  battle.settle();
}

}  // namespace

Result<> check_deed(Battle& battle, const Fighter& fighter, const Deed& deed) {
  if (deed.kind == Deed::Kind::step) return check_step(battle, fighter, deed.direction);
  if (deed.kind == Deed::Kind::special) return check_special(battle, fighter, deed);
  if (deed.kind == Deed::Kind::attack && volley(battle, fighter, *deed.target).empty()) {
    return fail("out_of_reach", "Nothing that you have ready reaches {}. Get closer, or fight.",
                battle.name_of(*deed.target));
  }
  return {};
}

void perform(Battle& battle, Fighter& fighter, const Deed& deed) {
  switch (deed.kind) {
    case Deed::Kind::step:
      return stride(battle, fighter, deed.direction);
    case Deed::Kind::attack:
      return use_moves(battle, fighter, volley(battle, fighter, *deed.target), *deed.target);
    case Deed::Kind::special:
      return use_moves(battle, fighter, std::array{deed.move}, *deed.target);
    case Deed::Kind::counter:
      afflict(battle, fighter, fighter, EffectKind::counter, 1);
      return take_time(battle, fighter, one_turn);
    default:
      return take_time(battle, fighter, one_turn);
  }
}

Result<> take_turn(Battle& battle, const Deed& deed) {
  Fighter& hero = battle.hero();
  if (deed.kind == Deed::Kind::shift) {
    if (auto shifted = battle.shift(deed.timeline); !shifted) return shifted;
    battle.steps.push_back(line_of(deed));
    return {};
  }
  if (auto possible = check_deed(battle, hero, deed); !possible) return possible;
  battle.steps.push_back(line_of(deed));
  const int64_t from = battle.now = hero.due;
  perform(battle, hero, deed);
  pass_time(battle, from);
  return {};
}

void spend_time(Battle& battle, int time) {
  const int64_t from = battle.now = battle.hero().due;
  take_time(battle, battle.hero(), time);
  pass_time(battle, from);
}

void release_windup(Battle& battle, Fighter& fighter) {
  const Windup windup = *std::exchange(fighter.windup, std::nullopt);
  const Move* move = fighter.prowess->move(windup.move);
  take_time(battle, fighter, move ? move->power->time : one_turn);
  if (move) unleash(battle, fighter, *move, windup);
}

void endure(Battle& battle, Fighter& fighter, int64_t from, int64_t until) {
  constexpr int each_turn = 2;
  const bool soaks =
      fighter.is(Quirk::swims) && battle.ground.at(fighter.point()) == Footing::water;
  for (auto turn = from / one_turn; turn < until / one_turn; ++turn) {
    if (battle.has(fighter, EffectKind::burn)) wound(battle, fighter, each_turn, nullptr, "fire");
    if (battle.has(fighter, EffectKind::mend) || (soaks && fighter.creature))
      mend(battle, fighter, each_turn);
  }
}

}  // namespace labyrinth
