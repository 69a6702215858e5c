#include "game/combat/odds.hpp"

#include <algorithm>
#include <cmath>

#include "base/lists.hpp"

namespace labyrinth {
namespace {

bool wades(const Battle& battle, const Fighter& fighter) {
  return battle.ground.at(fighter.point()) == Footing::water && !fighter.is(Quirk::flies) &&
         !fighter.is(Quirk::swims);
}

bool is_sheltered(const Battle& battle, const Fighter& target, Point from) {
  if (distance(from, target.point()) < 2) return false;
  return battle.ground.at(target.point()) == Footing::thicket ||
         battle.ground.at(along_line(target.point(), from, 1)) == Footing::cover;
}

int packmates_beside(const Battle& battle, const Fighter& user, const Fighter& target) {
  return static_cast<int>(std::ranges::count_if(battle.fighters, [&](const Fighter& each) {
    return &each != &user && each.stands() && battle.are_foes(each, target) &&
           distance(each.point(), target.point()) == 1;
  }));
}

}  // namespace

bool is_unaware(const Battle& battle, const Fighter& user, const Fighter& target) {
  if (battle.has(user, EffectKind::hide) && !target.is(Quirk::keen)) return true;
  if (!target.creature) return false;
  return battle.is_hero(user) ? target.mood < Mood::searching : target.mood == Mood::asleep;
}

int chance_to_hit(const Battle& battle, const Fighter& user, const Power& power,
                  const Fighter& target) {
  if (power.area != Area::one || !power.is_hostile() || (power.windup > 0 && user.creature) ||
      is_unaware(battle, user, target) || battle.has(target, EffectKind::stun))
    return 100;
  const int height = battle.ground.level(user.point()) - battle.ground.level(target.point());
  int chance = 80 + 3 * (user.stats().finesse - target.stats().finesse) + power.accuracy +
               user.stats().accuracy + 10 * std::clamp(height, -1, 1);
  if (wades(battle, user)) chance -= 10;
  if (wades(battle, target)) chance += 10;
  if (is_sheltered(battle, target, user.point())) chance -= 20;
  if (battle.has(user, EffectKind::blind)) chance -= 25;
  return std::clamp(chance, 20, 100);
}

int most_damage(const Battle& battle, const Fighter& user, const Power& power,
                const Fighter& target) {
  if (power.damage == 0) return 0;
  const int skill = power.magical ? user.stats().intelligence : user.stats().strength;
  double damage = power.damage * (15 + std::max(0, skill)) / 20.0;
  if (battle.has(user, EffectKind::weaken)) damage *= 0.5;
  if (battle.has(user, EffectKind::enrage)) damage *= 1.5;
  if (user.is(Quirk::pack)) damage *= 1 + 0.25 * packmates_beside(battle, user, target);
  if (is_unaware(battle, user, target)) damage *= user.is(Quirk::ambush) ? 3 : 2;
  if (battle.has(target, EffectKind::shield)) damage *= 0.5;
  if (power.magical && target.is(Quirk::warded)) damage *= 0.5;
  if (!power.magical && !power.piercing) damage *= 15.0 / (15 + std::max(0, target.stats().armor));
  return std::max(1, static_cast<int>(std::lround(damage)));
}

bool reaches(const Battle& battle, const Fighter& user, const Power& power, const Fighter& target) {
  const int range = distance(user.point(), target.point());
  if (range > (power.aim == Aim::self ? power.radius : power.reach)) return false;
  if (range <= 1) return true;
  // Between the hero and anyone else, sight decides, and that is the same both ways.
  if (battle.is_hero(user)) return battle.lit.get(target.point());
  if (battle.is_hero(target)) return battle.field.get(user.point());
  return battle.ground.is_clear(user.point(), target.point());
}

bool is_ready(const Battle& battle, const Fighter& user, const Move& move) {
  return battle.wait_for(user, move) == 0 && (!battle.is_hero(user) || battle.afford(*move.power));
}

std::vector<const Move*> volley(const Battle& battle, const Fighter& user, const Fighter& target,
                                bool anywhere) {
  std::vector<const Move*> moves;
  for (const Move& move : user.prowess->moves) {
    if (move.role == MoveRole::attack && is_ready(battle, user, move) &&
        (anywhere || reaches(battle, user, *move.power, target)))
      moves.push_back(&move);
  }
  // The plain blow is struck instead of the rest, and only if it is the harder.
  const auto plain = std::ranges::find(moves, plain_blow, &Move::key);
  if (plain == moves.end() || moves.size() == 1) return moves;
  int damage_in_all = 0;
  for (const Move* move : moves) damage_in_all += move->power->damage;
  if (2 * (*plain)->power->damage > damage_in_all) return {*plain};
  moves.erase(plain);
  return moves;
}

std::vector<Point> cells_hit(const Ground& ground, const Power& power, Point from, Point at) {
  if (power.aim == Aim::self) at = from;
  std::vector<Point> cells;
  if (power.area == Area::line && at != from) {
    for (int number = 1; number <= power.reach; ++number) {
      const Point cell = along_line(from, at, number);
      // What was aimed at could be seen, though the line may graze a corner on the way.
      const bool walled = ground.opaque.get(cell) && !ground.is_open(cell);
      if (walled && number > distance(from, at)) break;
      if (!walled) cells.push_back(cell);
    }
  } else if (power.area == Area::burst) {
    const int radius = power.radius;
    for (int y = -radius; y <= radius; ++y) {
      for (int x = -radius; x <= radius; ++x) {
        const Point cell = at + Point{x, y};
        if (x * x + y * y <= radius * radius + radius && ground.at(cell) != Footing::closed &&
            ground.is_clear(at, cell))
          cells.push_back(cell);
      }
    }
  } else {
    cells.push_back(at);
  }
  return cells;
}

std::vector<Point> marks_of(const Battle& battle, const Fighter& fighter) {
  const Move* move = fighter.windup ? fighter.prowess->move(fighter.windup->move) : nullptr;
  if (!move || !move->power->is_hostile() || !fighter.stands()) return {};
  return cells_hit(battle.ground, *move->power, fighter.point(), *fighter.windup);
}

bool is_marked(const Battle& battle, Point point) {
  return std::ranges::any_of(battle.fighters, [&](const Fighter& each) {
    return each.windup && each.point() != point && contains(marks_of(battle, each), point);
  });
}

double usual_damage(const Battle& battle, const Fighter& user, const Fighter& target) {
  const auto per_turn = [&](const Power& power) {
    const double turns =
        std::max<double>(power.cooldown, power.windup + 1.0 * power.time / one_turn);
    return 0.75 * most_damage(battle, user, power, target) *
           chance_to_hit(battle, user, power, target) / 100 / turns;
  };
  double damage = 0;
  for (const Move* move : volley(battle, user, target, true)) damage += per_turn(*move->power);
  if (!user.creature) return damage;
  for (const Move& move : user.prowess->moves) {
    if (move.role == MoveRole::special) damage += per_turn(*move.power) / 2;
  }
  return damage;
}

int worst_damage(const Battle& battle, const Fighter& user, const Fighter& target) {
  int worst = 0;
  for (const Move& move : user.prowess->moves) {
    if (move.role > MoveRole::special) continue;
    const Power& power = *move.power;
    const int time = battle.has(user, EffectKind::haste) ? power.time / 2 : power.time;
    const int repeats = power.windup + power.cooldown > 0 ? 1 : (one_turn + time - 1) / time;
    worst = std::max(worst, repeats * most_damage(battle, user, power, target));
  }
  return worst;
}

double peril_of(const Battle& battle, const Fighter& fighter) {
  int damage = battle.has(fighter, EffectKind::burn) ? 2 : 0;
  for (const Fighter& foe : battle.fighters) {
    if (!foe.stands() || !battle.are_foes(foe, fighter) || !battle.hero_sees(foe)) continue;
    if (foe.creature && foe.mood != Mood::hunting) continue;
    const int stride = foe.is(Quirk::still) ? 0 : (foe.stats().speed - 1) / 100;
    const bool threatens = std::ranges::any_of(foe.prowess->moves, [&](const Move& move) {
      return move.role <= MoveRole::special &&
             distance(foe.point(), fighter.point()) <= move.power->reach + stride;
    });
    if (threatens) damage += worst_damage(battle, foe, fighter);
  }
  return 1.0 * damage / std::max(1, fighter.health());
}

}  // namespace labyrinth
