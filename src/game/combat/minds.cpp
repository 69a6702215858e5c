#include "game/combat/minds.hpp"

#include <algorithm>

#include "game/combat/blows.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/effects.hpp"
#include "game/combat/tactics.hpp"

namespace labyrinth {
namespace {

bool perceives_hero(const Battle& battle, const Fighter& fighter) {
  const Fighter& hero = battle.hero();
  const int range = distance(fighter.point(), hero.point());
  if (range <= 1) return true;
  if (fighter.is(Quirk::blind) || battle.has(fighter, EffectKind::blind)) return false;
  if (battle.has(hero, EffectKind::hide) && !fighter.is(Quirk::keen)) return false;
  const int stealth = fighter.is(Quirk::keen) ? 0 : hero.stats().stealth;
  const int sight = fighter.stats().sight + (fighter.mood == Mood::hunting ? 3 : 0) - stealth;
  return range <= std::max(2, sight) && battle.field.get(fighter.point());
}

double chance_to_notice(const Battle& battle, const Fighter& fighter) {
  if (fighter.mood == Mood::searching || fighter.is(Quirk::keen)) return 100;
  const int chance = 100 - 7 * distance(fighter.point(), battle.hero().point()) -
                     8 * battle.hero().stats().stealth;
  return std::max(10, chance) / (fighter.mood == Mood::working ? 3.0 : 1.0);
}

/// Says whether that took the creature's turn.
bool watch_for_hero(Battle& battle, Fighter& fighter) {
  Fighter& hero = battle.hero();
  if (fighter.mood == Mood::asleep || !battle.are_foes(fighter, hero)) return false;
  if (!perceives_hero(battle, fighter)) {
    if (fighter.mood == Mood::hunting) fighter.mood = Mood::searching;
    return false;
  }
  const Mood before = fighter.mood;
  if (before != Mood::hunting && !battle.dice().chance(chance_to_notice(battle, fighter)))
    return false;
  fighter.mood = Mood::hunting;
  fighter.goal = hero.point();
  if (before >= Mood::searching) return false;
  std::string noticing = battle.does(fighter, "notice") + " you.";
  const auto is_said = [&](const BattleLine& line) {
    return line.turn == battle.turns_taken && line.text == noticing;
  };
  if (std::ranges::none_of(battle.lines, is_said))
    battle.say_of(fighter, std::move(noticing), true);
  reflex(battle, fighter, MoveRole::on_notice, &hero);
  return fighter.stats().finesse <= hero.stats().finesse || !fighter.stands();
}

void choose_a_round(Battle& battle, Fighter& fighter) {
  constexpr int range = 12;
  const Point goal = fighter.point() + Point{battle.dice().between(-range, range),
                                             battle.dice().between(-range, range)};
  if (battle.ground.safe.get(goal)) fighter.goal = goal;
}

/// What a creature does with nobody to fight.
Deed wander(Battle& battle, Fighter& fighter) {
  constexpr int at_heel = 2;
  if (fighter.is_ally()) {
    const Point hero = battle.hero().point();
    if (distance(fighter.point(), hero) <= at_heel) return {};
    return step_toward(battle, fighter, hero).value_or(Deed{});
  }
  if (fighter.mood <= Mood::working) return {};
  if (fighter.is(Quirk::still)) {
    fighter.mood = Mood::patrolling;
    return {};
  }
  if (!fighter.goal) choose_a_round(battle, fighter);
  if (const auto deed = fighter.goal ? step_toward(battle, fighter, *fighter.goal) : std::nullopt)
    return *deed;
  const bool only_hindered = fighter.mood == Mood::searching && fighter.goal &&
                             distance(*fighter.goal, fighter.point()) > 1 &&
                             battle.dice().chance(70);
  if (!only_hindered) {
    fighter.goal.reset();
    fighter.mood = Mood::patrolling;
  }
  return {};
}

/// It holds its turn for a nearer agent, for as long as that agent keeps pace.
bool waits_for_another(const Battle& battle, const Fighter& fighter) {
  if (fighter.mood != Mood::hunting || fighter.due < battle.hero().due - 2 * int64_t{one_turn})
    return false;
  return std::ranges::any_of(battle.companions, [&](const Actor& other) {
    return other.due <= fighter.due && distance(other.point(), fighter.point()) <
                                           distance(battle.hero().point(), fighter.point());
  });
}

}  // namespace

Fighter* next_to_act(Battle& battle) {
  Fighter* next = nullptr;
  for (Fighter& fighter : battle.fighters) {
    if (fighter.creature && fighter.due < (next ? next->due : battle.hero().due) &&
        fighter.stands() && !waits_for_another(battle, fighter))
      next = &fighter;
  }
  return next;
}

void creature_turn(Battle& battle, Fighter& fighter) {
  constexpr int turns_of_sulking = 6;
  if (fighter.windup) return release_windup(battle, fighter);
  // One that is too far off to matter is not on the ground at all.
  if (!battle.ground.is_open(fighter.point()) || watch_for_hero(battle, fighter)) {
    fighter.due += one_turn;
    return;
  }
  Fighter* target = target_of(battle, fighter);
  if (!target) return perform(battle, fighter, wander(battle, fighter));
  const Deed deed = creature_deed(battle, fighter, *target);
  const int range = distance(fighter.point(), target->point());
  perform(battle, fighter, deed);
  // Going backwards is slower, or nothing that ran could ever be caught.
  if (deed.kind == Deed::Kind::step && distance(fighter.point(), target->point()) > range)
    fighter.due += one_turn / 3;
  if (deed.kind == Deed::Kind::step && battle.tiring > 0 && battle.is_hero(*target) &&
      battle.hero().health_share() < 0.5 && battle.dice().chance(battle.tiring))
    afflict(battle, fighter, fighter, EffectKind::frighten, turns_of_sulking);
}

bool is_engaging(const Battle& battle, const Fighter& fighter, const Fighter& other) {
  if (!other.stands() || !battle.are_foes(fighter, other)) return false;
  if (battle.is_hero(fighter)) {
    // One that stays put is still there, though the way to it leads out of sight.
    if (other.creature && other.id == battle.quarry)
      return other.mood <= Mood::working || battle.hero_sees(other);
    return (!other.creature || other.mood == Mood::hunting) && battle.hero_sees(other);
  }
  if (fighter.mood == Mood::asleep) return false;
  if (battle.is_hero(other)) return fighter.mood == Mood::hunting;
  // Allies let sleepers lie, and are themselves left alone until the hero is noticed.
  if (fighter.is_ally() ? other.mood != Mood::hunting
                        : other.is_ally() && fighter.mood != Mood::hunting)
    return false;
  return distance(fighter.point(), other.point()) <= fighter.stats().sight &&
         battle.ground.is_clear(fighter.point(), other.point());
}

Fighter* target_of(Battle& battle, const Fighter& fighter) {
  Fighter* best = nullptr;
  const auto rank = [&](const Fighter& each) {
    const int range = distance(fighter.point(), each.point());
    const bool chosen = battle.is_hero(fighter) && each.id == battle.quarry;
    return std::tuple(range > 1, !chosen, range, each.health());
  };
  for (Fighter& other : battle.fighters) {
    if (is_engaging(battle, fighter, other) && (!best || rank(other) < rank(*best))) best = &other;
  }
  return best;
}

}  // namespace labyrinth
