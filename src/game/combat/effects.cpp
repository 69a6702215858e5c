#include "game/combat/effects.hpp"

#include <algorithm>

#include "game/combat/blows.hpp"

namespace labyrinth {
namespace {

constexpr int wall_damage = 3;

bool shrugs_off(const Battle& battle, const Fighter& target, EffectKind kind) {
  switch (kind) {
    case EffectKind::burn:
      return target.is(Quirk::fireproof) || battle.ground.at(target.point()) == Footing::water;
    case EffectKind::stun:
      return target.is(Quirk::steadfast) || battle.has(target, EffectKind::steady);
    case EffectKind::root:
    case EffectKind::push:
    case EffectKind::pull:
      return target.is(Quirk::steadfast) || target.is(Quirk::still);
    default:
      return false;
  }
}

void shove(Battle& battle, Fighter& user, Fighter& target, int cells, bool away) {
  if (user.point() == target.point()) return;
  const Point stride = offset_of(away ? direction_to(user.point(), target.point())
                                      : direction_to(target.point(), user.point()));
  Point to = target.point();
  while (cells > 0 && battle.ground.can_step(to, to + stride) && !battle.fighter_at(to + stride)) {
    to = to + stride;
    --cells;
  }
  const bool slammed = away && cells > 0;
  battle.say_of(target,
                battle.does(target, slammed ? "slam into something hard"
                                    : away  ? "are thrown back"
                                            : "are dragged closer") +
                    '.',
                true);
  if (to != target.point()) target.windup.reset();
  set_down(battle, target, to);
  if (slammed) wound(battle, target, wall_damage, &user);
}

/// To the cell within reach that is furthest from any foe.
void blink(Battle& battle, Fighter& fighter, int cells) {
  cells = std::min(cells, Power::longest_reach);
  const DistanceMap& ways = battle.ways_to(fighter.point());
  std::pair best(0, fighter.point());
  for (int y = -cells; y <= cells; ++y) {
    for (int x = -cells; x <= cells; ++x) {
      const Point point = fighter.point() + Point{x, y};
      if (ways.at(point).value_or(cells + 1) > cells || battle.fighter_at(point)) continue;
      int room = cells * 2;
      for (const Fighter& foe : battle.fighters) {
        if (foe.stands() && battle.are_foes(foe, fighter))
          room = std::min(room, distance(foe.point(), point));
      }
      if (room > best.first) best = {room, point};
    }
  }
  battle.say_of(fighter, battle.does(fighter, "are suddenly elsewhere") + '.', true);
  set_down(battle, fighter, best.second);
}

void shout(Battle& battle, const Fighter& crier, int range) {
  battle.say(battle.does(crier, "raise a cry") + '.');
  for (Fighter& each : battle.fighters) {
    if (!each.creature || each.mood == Mood::hunting || each.is(Quirk::deaf) ||
        !battle.are_foes(each, battle.hero()) || distance(each.point(), crier.point()) > range)
      continue;
    each.mood = Mood::searching;
    each.goal = crier.point();
  }
}

Fighter* bring_forth(Battle& battle, const Fighter& user, const CreatureCard& card) {
  Fighter* born = battle.spawn(card, user.point(), user.creature ? user.mood : Mood::patrolling);
  if (!born) return nullptr;
  born->goal = user.goal;
  born->ally = battle.is_hero(user) ? true : user.ally;
  return born;
}

void summon(Battle& battle, const Fighter& user, const Effect& effect) {
  const CreatureCard& card = creature_card(battle.tx.cards(), effect.card);
  int born = 0;
  while (born < effect.amount && bring_forth(battle, user, card)) ++born;
  if (born == 0) return;
  battle.say_of(user, fmt::format("Here comes {}{}.", a(card), born > 1 ? ", and not alone" : ""));
}

void split(Battle& battle, Fighter& fighter) {
  const int half = fighter.health() / 2;
  Fighter* twin =
      fighter.creature && half >= 2 ? bring_forth(battle, fighter, *fighter.creature) : nullptr;
  if (!twin) return;
  twin->wounds = twin->stats().health - half;
  fighter.wounds += half;
  battle.say_of(fighter, battle.does(fighter, "split") + " in two.");
}

void put_to_sleep(Battle& battle, const Fighter& user, Fighter& target) {
  if (!target.creature) return afflict(battle, user, target, EffectKind::stun, 1);
  target.mood = Mood::asleep;
  target.windup.reset();
  battle.say_of(target, battle.does(target, "nod off") + '.');
}

void charm(Battle& battle, const Fighter& user, Fighter& target, int highest_level) {
  if (!target.creature) return;
  if (target.creature->level > highest_level)
    return battle.say_of(target, battle.does(target, "are not impressed") + '.');
  target.ally = battle.is_hero(user) || user.is_ally();
  target.windup.reset();
  battle.say_of(target, battle.does(target, "change sides") + '.');
}

void cleanse(Fighter& fighter) {
  std::erase_if(fighter.afflictions, [](const Affliction& each) {
    return each.kind <= EffectKind::weaken && each.kind != EffectKind::haste;
  });
}

void change_places(Battle& battle, Fighter& user, Fighter& target) {
  const Point from = user.point();
  user.move_to(target.point());
  set_down(battle, target, from);
  set_down(battle, user, user.point());
}

void leap(Battle& battle, Fighter& user, const Fighter& target) {
  if (distance(user.point(), target.point()) <= 1) return;
  // Never across what could not be walked round: no trick clears an obstacle.
  constexpr int longest_way = 2 * Power::longest_reach;
  if (battle.ways_to(target.point()).at(user.point()).value_or(longest_way) >= longest_way) return;
  const Point near = along_line(target.point(), user.point(), 1);
  if (battle.ground.safe.get(near) && !battle.fighter_at(near)) set_down(battle, user, near);
}

}  // namespace

bool falls_on_user(const Effect& effect) {
  using enum EffectKind;
  return effect.self || effect.kind == summon || effect.kind == shout || effect.kind == perish ||
         effect.kind == split || effect.kind == alarm || effect.kind == calm;
}

void apply_effect(Battle& battle, Fighter& user, Fighter& target, const Effect& effect) {
  const EffectKind kind = effect.kind;
  if (effect.chance < 100 && !battle.dice().chance(effect.chance)) return;
  // The last act of the fallen may still be to call or to summon.
  if (!target.stands() && (!falls_on_user(effect) || effect.self) && kind != EffectKind::leap)
    return;
  if (shrugs_off(battle, target, kind)) return;
  if (is_lasting(kind)) return afflict(battle, user, target, kind, effect.amount);
  switch (kind) {
    case EffectKind::heal:
      if (target.wounds > 0) battle.say_of(target, battle.does(target, "look better") + '.', true);
      return mend(battle, target, effect.amount);
    case EffectKind::hurt:
      return wound(battle, target, effect.amount, &user == &target ? nullptr : &user,
                   "your own doing");
    case EffectKind::drain:
      return;
    case EffectKind::push:
    case EffectKind::pull:
      return shove(battle, user, target, effect.amount, kind == EffectKind::push);
    case EffectKind::blink:
      return blink(battle, target, effect.amount);
    case EffectKind::shout:
      return shout(battle, user, effect.amount);
    case EffectKind::leap:
      return leap(battle, user, target);
    case EffectKind::swap:
      if (battle.ways_to(target.point()).at(user.point())) change_places(battle, user, target);
      return;
    case EffectKind::sleep:
      return put_to_sleep(battle, user, target);
    case EffectKind::cleanse:
      return cleanse(target);
    case EffectKind::split:
      return split(battle, target);
    case EffectKind::perish:
      return wound(battle, target, target.health(), nullptr, "your own doing");
    case EffectKind::charm:
      return charm(battle, user, target, effect.amount);
    case EffectKind::summon:
      return summon(battle, user, effect);
    default:
      return battle.climb_effect(user, target, effect);
  }
}

void afflict(Battle& battle, const Fighter& user, Fighter& target, EffectKind kind, int turns) {
  if (shrugs_off(battle, target, kind)) return;
  if (kind == EffectKind::frighten && !target.creature) kind = EffectKind::weaken;
  const bool known = battle.has(target, kind);
  // It covers that many of the target's own turns. A creature's own must outlast the hero's tie.
  const int64_t from =
      &user == &target ? battle.now + (target.creature ? 1 : 0) : std::max(battle.now, target.due);
  std::erase_if(target.afflictions, [&](const Affliction& each) { return each.kind == kind; });
  target.afflictions.push_back({kind, from + int64_t{turns} * one_turn});
  if (const auto words = affliction_in_words(kind); !known && !words.empty()) {
    battle.say_of(target, fmt::format("{} {}.", battle.does(target, "are"), words),
                  !battle.is_hero(target) || kind == EffectKind::counter);
  }
  if (kind == EffectKind::stun) {
    target.windup.reset();
    target.due = target.afflictions.back().until;
    // So that nobody is kept stunned until dead.
    afflict(battle, user, target, EffectKind::steady, 2);
  }
}

void start_cooldown(Battle& battle, Fighter& user, const Move& move) {
  if (move.power->cooldown == 0) return;
  std::erase_if(user.recharges, [&](const Recharge& each) { return each.move == move.key; });
  user.recharges.push_back({move.key, battle.now + int64_t{move.power->cooldown} * one_turn});
}

void set_down(Battle& battle, Fighter& fighter, Point point) {
  constexpr int turns_alight = 3;
  fighter.move_to(point);
  if (battle.is_hero(fighter)) {
    battle.look_about();
    battle.hero_moved();
  }
  if (fighter.is(Quirk::flies)) return;
  if (battle.ground.at(point) == Footing::embers)
    afflict(battle, fighter, fighter, EffectKind::burn, turns_alight);
  if (battle.ground.at(point) == Footing::water)
    std::erase_if(fighter.afflictions,
                  [](const auto& each) { return each.kind == EffectKind::burn; });
}

std::string_view affliction_in_words(EffectKind kind) {
  constexpr std::array<std::string_view, 15> words{
      "stunned",  "slowed",     "hastened", "burning",  "rooted",
      "blinded",  "frightened", "confused", "weakened", "enraged",
      "shielded", "hidden",     "mending",  "on guard", ""};
  return is_lasting(kind) ? words.at(static_cast<size_t>(kind)) : "";
}

}  // namespace labyrinth
