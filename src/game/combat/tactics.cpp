#include "game/combat/tactics.hpp"

#include <algorithm>

#include "engine/rulebook.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/odds.hpp"
#include "space/squared_length.hpp"

namespace labyrinth {
namespace {

constexpr int out_of_range = 99;

int foes_within(const Battle& battle, const Fighter& fighter, Point point, int range) {
  return static_cast<int>(std::ranges::count_if(battle.fighters, [&](const Fighter& other) {
    return distance(point, other.point()) <= range && is_engaging(battle, fighter, other);
  }));
}

int friends_near(const Battle& battle, const Fighter& fighter) {
  constexpr int near = 6;
  return static_cast<int>(std::ranges::count_if(battle.fighters, [&](const Fighter& other) {
    const bool same_side = (battle.is_hero(other) || other.is_ally()) ==
                           (battle.is_hero(fighter) || fighter.is_ally());
    return &other != &fighter && other.stands() && same_side && !battle.are_foes(fighter, other) &&
           distance(fighter.point(), other.point()) <= near;
  }));
}

bool holds_for(Battle& battle, const Fighter& fighter, const Fighter* foe, const Formula& formula) {
  if (formula.empty()) return true;
  return formula.holds([&](std::string_view fact, std::string_view argument) -> double {
    if (fact == "health") return fighter.health_share();
    if (fact == "foe_health") return foe ? foe->health_share() : 0;
    if (fact == "range") return foe ? distance(fighter.point(), foe->point()) : out_of_range;
    if (fact == "foes") return foes_within(battle, fighter, fighter.point(), out_of_range);
    if (fact == "adjacent") return foes_within(battle, fighter, fighter.point(), 1);
    if (fact == "friends") return friends_near(battle, fighter);
    if (fact == "peril") return peril_of(battle, fighter);
    return battle.tx.rulebook().read_fact(battle.tx, battle.agent, fact, argument);
  });
}

/// The step to the cell that scores highest, if any scores above where the fighter stands.
template <class Score>
std::optional<Deed> best_step(Battle& battle, const Fighter& fighter, Score score) {
  std::optional<Deed> best;
  auto highest = score(fighter.point());
  for (const Direction direction : all_directions) {
    const Point to = fighter.point() + offset_of(direction);
    const Deed deed{Deed::Kind::step, direction};
    if (!battle.ground.safe.get(to) || !(highest < score(to))) continue;
    if (is_marked(battle, to) || !check_deed(battle, fighter, deed)) continue;
    highest = score(to);
    best = deed;
  }
  return best;
}

int closeness(Point one, Point other) {
  return -squared_length(one - other);
}

std::optional<Deed> descend(Battle& battle, const Fighter& fighter, const DistanceMap& ways,
                            Point goal) {
  constexpr int nowhere = 1 << 20;
  return best_step(battle, fighter, [&](Point point) {
    const auto steps = ways.at(point);
    return std::pair(-steps.value_or(nowhere), steps ? closeness(point, goal) : 0);
  });
}

int room_from_foes(const Battle& battle, const Fighter& fighter, Point point) {
  int room = out_of_range;
  for (const Fighter& other : battle.fighters) {
    if (is_engaging(battle, fighter, other)) room = std::min(room, distance(point, other.point()));
  }
  return room;
}

int open_sides(const Ground& ground, Point point) {
  return static_cast<int>(std::ranges::count_if(all_directions, [&](Direction direction) {
    return ground.can_step(point, point + offset_of(direction));
  }));
}

std::optional<Deed> back_off(Battle& battle, const Fighter& fighter) {
  return best_step(battle, fighter, [&](Point point) {
    return std::pair(room_from_foes(battle, fighter, point),
                     point == fighter.point() ? 9 : open_sides(battle.ground, point));
  });
}

std::optional<Deed> flee(Battle& battle, const Fighter& fighter) {
  const auto exits = battle.is_hero(fighter) ? battle.ways_out() : std::vector<Point>{};
  if (exits.empty()) return back_off(battle, fighter);
  const DistanceMap ways(battle.known_ground(), exits);
  if (ways.at(fighter.point()) == 0) return {};
  const auto deed = descend(battle, fighter, ways, exits.front());
  return deed ? deed : back_off(battle, fighter);
}

std::optional<Deed> take_ground(Battle& battle, const Fighter& fighter) {
  const bool outnumbered = foes_within(battle, fighter, fighter.point(), out_of_range) > 1;
  return best_step(battle, fighter, [&](Point point) {
    if (point != fighter.point() && room_from_foes(battle, fighter, point) < 2)
      return -out_of_range;
    return 2 * battle.ground.level(point) - (battle.ground.at(point) == Footing::water ? 2 : 0) +
           (outnumbered && open_sides(battle.ground, point) <= 3 ? 3 : 0);
  });
}

std::optional<Deed> dodge(Battle& battle, const Fighter& fighter, const Fighter* foe) {
  if (!is_marked(battle, fighter.point())) return {};
  return best_step(battle, fighter, [&](Point point) {
    return point == fighter.point() ? std::numeric_limits<int>::min()
           : foe                    ? closeness(point, foe->point())
                                    : 0;
  });
}

std::optional<Deed> close_in(Battle& battle, const Fighter& fighter, const Fighter& foe) {
  constexpr int longest_detour = 10;
  const int range = distance(fighter.point(), foe.point());
  if (range <= 1) return {};
  if (battle.has(fighter, EffectKind::root)) return Deed{};
  if (!battle.is_hero(fighter)) return step_toward(battle, fighter, foe.point());
  const DistanceMap ways(battle.known_ground(), foe.point());
  if (ways.at(fighter.point()).value_or(out_of_range) > range + longest_detour) return {};
  // Whoever steps up is struck first, so let a foe that is coming take the last step.
  const auto its_deed = foe.creature && range == 2 && foe.mood == Mood::hunting && !foe.windup
                            ? creature_deed(battle, *battle.fighter_numbered(foe.id), battle.hero())
                            : Deed{};
  if (its_deed.kind == Deed::Kind::step &&
      distance(foe.point() + offset_of(its_deed.direction), fighter.point()) == 1)
    return Deed{};
  return descend(battle, fighter, ways, foe.point());
}

std::optional<Deed> first_worthwhile(Battle& battle, Fighter& fighter, MoveRole role,
                                     Fighter* foe) {
  for (const Move& move : fighter.prowess->moves) {
    if (move.role != role) continue;
    if (const auto deed = worthwhile_use(battle, fighter, move, foe)) return deed;
  }
  return {};
}

std::optional<Deed> carry_out(Battle& battle, Fighter& fighter, Tactic tactic, Fighter* foe) {
  switch (tactic) {
    case Tactic::attack:
    case Tactic::hold:
      if (!foe) return {};
      if (!volley(battle, fighter, *foe).empty())
        return Deed{.kind = Deed::Kind::attack, .target = foe};
      return tactic == Tactic::attack ? close_in(battle, fighter, *foe) : std::nullopt;
    case Tactic::special:
      return first_worthwhile(battle, fighter, MoveRole::special, foe);
    case Tactic::daemon:
      return first_worthwhile(battle, fighter, MoveRole::daemon, foe);
    case Tactic::prop:
      return first_worthwhile(battle, fighter, MoveRole::prop, foe);
    case Tactic::counter:
      return Deed{Deed::Kind::counter};
    case Tactic::wait:
      return Deed{};
    case Tactic::dodge:
      return dodge(battle, fighter, foe);
    case Tactic::back_off:
      return back_off(battle, fighter);
    case Tactic::flee:
      return flee(battle, fighter);
    case Tactic::take_ground:
      return take_ground(battle, fighter);
    case Tactic::shift:
      break;
  }
  const auto timeline = battle.is_hero(fighter) && !battle.has(fighter, EffectKind::root)
                            ? battle.refuge()
                            : std::nullopt;
  if (!timeline) return {};
  return Deed{.kind = Deed::Kind::shift, .timeline = *timeline};
}

/// Whether the power would change anything about the one it is meant to help, or to hinder.
bool would_tell(const Battle& battle, const Power& power, const Fighter& target) {
  if (power.damage > 0 || power.effects.empty()) return true;
  const Effect& chief = power.effects.front();
  if (is_lasting(chief.kind) && !chief.self && battle.has(target, chief.kind)) return false;
  if (chief.kind == EffectKind::heal)
    return target.wounds >= std::min(chief.amount, target.stats().health / 2);
  return chief.kind != EffectKind::mend || target.wounds > 0;
}

}  // namespace

Fighter* natural_target(Battle& battle, Fighter& fighter, const Move& move, Fighter* foe) {
  if (move.power->aim == Aim::foe) return foe;
  if (move.power->aim == Aim::self) return &fighter;
  Fighter* neediest = battle.is_hero(fighter) ? &fighter : nullptr;
  for (Fighter& other : battle.fighters) {
    if (&other == &fighter || !other.stands() || battle.are_foes(fighter, other) ||
        (foe && !battle.are_foes(other, *foe)) || !reaches(battle, fighter, *move.power, other) ||
        !would_tell(battle, *move.power, other))
      continue;
    if (!neediest || other.health_share() < neediest->health_share()) neediest = &other;
  }
  return neediest;
}

std::optional<Deed> worthwhile_use(Battle& battle, Fighter& fighter, const Move& move,
                                   Fighter* foe) {
  const Power& power = *move.power;
  // Nothing is used up on a strategy's whim: its card must say when.
  if (move.role == MoveRole::prop && power.when.empty()) return {};
  if (!is_ready(battle, fighter, move)) return {};
  Fighter* target = natural_target(battle, fighter, move, foe);
  const Fighter* affected = power.is_hostile() ? foe : target;
  if (!target || !affected || !would_tell(battle, power, *affected)) return {};
  if (affected != &fighter && !reaches(battle, fighter, power, *affected)) return {};
  if (!holds_for(battle, fighter, foe, power.when)) return {};
  return Deed{.kind = Deed::Kind::special, .target = target, .move = &move};
}

std::optional<Deed> choose_deed(Battle& battle, Fighter& fighter, const StrategyCard& strategy,
                                Fighter* target) {
  for (const StrategyRule& rule : strategy.rules) {
    if (!holds_for(battle, fighter, target, rule.when)) continue;
    if (const auto deed = carry_out(battle, fighter, rule.do_, target)) return deed;
  }
  return {};
}

Deed creature_deed(Battle& battle, Fighter& fighter, Fighter& target) {
  if (battle.has(fighter, EffectKind::frighten)) return back_off(battle, fighter).value_or(Deed{});
  const StrategyCard& strategy = strategy_card(battle.tx.cards(), fighter.creature->strategy);
  return choose_deed(battle, fighter, strategy, &target).value_or(Deed{});
}

std::optional<Deed> step_toward(Battle& battle, const Fighter& fighter, Point goal) {
  if (fighter.is(Quirk::still) || fighter.point() == goal) return {};
  return descend(battle, fighter, battle.ways_to(goal), goal);
}

void add_tactics(Rulebook& rulebook) {
  // In a fight `holds_for` answers these; outside one there is nobody to count.
  const Rulebook::Fact none = [](Transaction&, const AgentId&, std::string_view) { return 0.0; };
  rulebook.add_fact({"foe_health", "", "In a fight: the nearest foe's health, from 0 to 1."}, none);
  rulebook.add_fact({"range", "", "In a fight: cells to the nearest foe."}, none);
  rulebook.add_fact({"foes", "", "In a fight: foes in sight."}, none);
  rulebook.add_fact({"adjacent", "", "In a fight: foes one cell away."}, none);
  rulebook.add_fact({"friends", "", "In a fight: friends within six cells."}, none);
  rulebook.add_fact({"peril", "", "In a fight: the worst next turn, over the health left."}, none);
}

}  // namespace labyrinth
