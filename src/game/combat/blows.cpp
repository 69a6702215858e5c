#include "game/combat/blows.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/effects.hpp"
#include "game/combat/odds.hpp"

namespace labyrinth {
namespace {

/// A struck creature turns on the hero, or at least wakes.
void provoke(Battle& battle, Fighter& victim, const Fighter& user) {
  if (!victim.creature || victim.is_ally()) return;
  if (!battle.is_hero(user) && !user.is_ally()) {
    victim.mood = std::max(victim.mood, Mood::patrolling);
    return;
  }
  if (victim.creature->peaceful) victim.ally = false;
  victim.mood = Mood::hunting;
  victim.goal = battle.hero().point();
}

std::string blow_in_words(const Battle& battle, const Fighter& user, const Power& power,
                          const Fighter& target, std::string_view manner) {
  return fmt::format("{} {}{}", battle.does(user, power.verb), battle.name_of(target), manner);
}

void turn_aside(Battle& battle, Fighter& guard, Fighter& attacker, int damage) {
  std::erase_if(guard.afflictions,
                [](const auto& each) { return each.kind == EffectKind::counter; });
  if (distance(guard.point(), attacker.point()) > 1 || !guard.stands()) return;
  battle.say_of(guard, battle.does(guard, "return") + " the blow.", true);
  wound(battle, attacker, damage, &guard);
}

/// Gives the damage done.
int strike(Battle& battle, Fighter& user, const Power& power, Fighter& target) {
  const int most = most_damage(battle, user, power, target);
  const bool unaware = is_unaware(battle, user, target);
  const bool critical = !unaware && most > 0 && user.stats().critical > 0 &&
                        battle.dice().chance(2 * user.stats().critical);
  const bool countered = most > 0 && battle.has(target, EffectKind::counter);
  const int rolled =
      most > 0 ? battle.dice().between((most + 1) / 2, most) * (critical ? 2 : 1) : 0;
  const int damage = countered ? rolled / 2 : rolled;

  const std::string_view manner = unaware && most > 0 ? " unawares" : critical ? " superbly" : "";
  const size_t line = battle.lines.size();
  const bool told = battle.hero_sees(target);
  if (told)
    battle.say(blow_in_words(battle, user, power, target, manner),
               manner.empty() && power.effects.empty());
  provoke(battle, target, user);
  const int wounds_before = target.wounds;
  wound(battle, target, damage, &user);
  // However much of a fight is skipped in the telling, nothing falls without its blow.
  if (told && !target.stands()) battle.lines[line].routine = false;
  const int lost = target.wounds - wounds_before;
  if (told)
    battle.lines[line].text += (battle.is_hero(target) || battle.shows_figures()) && lost > 0
                                   ? fmt::format(" ({}).", lost)
                                   : ".";
  if (countered) turn_aside(battle, target, user, rolled - damage);
  return damage;
}

void land(Battle& battle, Fighter& user, const Power& power, Fighter& target) {
  int damage = 0;
  if (power.is_hostile()) {
    if (battle.is_hero(user) || battle.is_hero(target)) ++battle.blows;
    if (!battle.dice().chance(chance_to_hit(battle, user, power, target))) {
      battle.say_of(target,
                    fmt::format("{} {}.", battle.does(user, "miss"), battle.name_of(target)), true);
      battle.flash({FlashKind::miss, user.point(), target.point()});
      return provoke(battle, target, user);
    }
    damage = strike(battle, user, power, target);
  }
  for (const Effect& effect : power.effects) {
    if (!falls_on_user(effect)) apply_effect(battle, user, target, effect);
    if (effect.kind == EffectKind::drain) mend(battle, user, damage * effect.amount / 100);
  }
  if (damage > 0 && target.stands()) reflex(battle, target, MoveRole::on_hurt, &user);
}

}  // namespace

void use_power(Battle& battle, Fighter& user, const Power& power, Point at) {
  const auto cells = cells_hit(battle.ground, power, user.point(), at);
  if (power.area != Area::one) {
    for (const Point cell : cells) battle.flash({FlashKind::burst, user.point(), cell});
  }
  std::vector<Fighter*> struck;
  for (Fighter& fighter : battle.fighters) {
    if (!fighter.stands() || !contains(cells, fighter.point())) continue;
    const bool spared = power.is_hostile() ? &fighter == &user || (power.aim == Aim::self &&
                                                                   !battle.are_foes(user, fighter))
                                           : battle.are_foes(user, fighter);
    if (!spared) struck.push_back(&fighter);
  }
  if (struck.empty() && power.aim == Aim::foe)
    battle.say_of(user, battle.does(user, power.verb) + " the empty air.", true);
  for (Fighter* target : struck) {
    if (target->stands()) land(battle, user, power, *target);
  }
  for (const Effect& effect : power.effects) {
    if (falls_on_user(effect)) apply_effect(battle, user, user, effect);
  }
  if (power.area == Area::burst && power.damage > 0) battle.blasted(cells);
  if (!power.is_hostile()) return;
  if (battle.is_hero(user)) battle.heard(power.noise);
  if (battle.is_hero(user) || contains(struck, &battle.hero())) make_noise(battle, at, power.noise);
}

void reflex(Battle& battle, Fighter& fighter, MoveRole role, Fighter* cause) {
  // Thorns would answer thorns for ever. Deaths may set each other off, since each happens once.
  if (battle.reflex_depth > (role == MoveRole::on_death ? 8 : 0)) return;
  ++battle.reflex_depth;
  for (const Move& move : fighter.prowess->moves) {
    if (move.role != role || !is_ready(battle, fighter, move)) continue;
    const Power& power = *move.power;
    const bool aimed = power.aim == Aim::foe;
    if (aimed && !(cause && cause->stands() && reaches(battle, fighter, power, *cause))) continue;
    if (battle.is_hero(fighter)) battle.pay_for(move);
    start_cooldown(battle, fighter, move);
    use_power(battle, fighter, power, aimed ? cause->point() : fighter.point());
  }
  --battle.reflex_depth;
}

void wound(Battle& battle, Fighter& victim, int damage, Fighter* source, std::string_view cause) {
  if (damage <= 0 || !victim.stands()) return;
  if (battle.is_hero(victim)) {
    battle.harm_taken += damage;
    battle.cause = !source            ? std::string(cause)
                   : source->creature ? a(*source->creature)
                                      : source->name;
    if (source) damage = battle.absorb(damage);
  }
  victim.wounds += damage;
  battle.flash({FlashKind::hit, (source ? *source : victim).point(), victim.point(), damage});
  if (victim.stands()) return;

  battle.flash({FlashKind::fall, victim.point(), victim.point()});
  if (victim.creature) battle.say_of(victim, battle.does(victim, "fall") + '.');
  reflex(battle, victim, MoveRole::on_death, source);
  battle.fell(victim, source);
  if (source && source->stands()) reflex(battle, *source, MoveRole::on_kill, nullptr);
}

void mend(Battle& battle, Fighter& fighter, int health) {
  health = std::min(health, fighter.wounds);
  if (health <= 0 || !fighter.stands()) return;
  fighter.wounds -= health;
  battle.flash({FlashKind::heal, fighter.point(), fighter.point(), health});
}

void make_noise(Battle& battle, Point at, int noise) {
  for (Fighter& fighter : battle.fighters) {
    if (!fighter.creature || !fighter.stands() || fighter.mood == Mood::hunting ||
        fighter.is(Quirk::deaf) || !battle.are_foes(fighter, battle.hero()))
      continue;
    const int spare = noise + (fighter.is(Quirk::blind) ? 4 : 0) - distance(at, fighter.point());
    if (spare < 0 || !battle.dice().chance((fighter.mood == Mood::asleep ? 10 : 30) + 10 * spare))
      continue;
    if (fighter.mood == Mood::asleep) battle.say_of(fighter, battle.does(fighter, "wake") + '.');
    fighter.mood = Mood::searching;
    fighter.goal = at;
  }
}

}  // namespace labyrinth
