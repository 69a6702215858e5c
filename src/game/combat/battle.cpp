#include "game/combat/battle.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "space/sight.hpp"
#include "space/squared_length.hpp"

namespace labyrinth {
namespace {

constexpr int senses_range = 7;
constexpr int unseen_range = 2;

void forget_the_spent(Actor& actor, int64_t now) {
  std::erase_if(actor.afflictions, [&](const auto& each) { return each.until <= now; });
  std::erase_if(actor.recharges, [&](const auto& each) { return each.until <= now; });
}

}  // namespace

Dice& Battle::dice() {
  if (!dice_) dice_ = &tx.dice(agent);
  return *dice_;
}

void Battle::join(const Fray& fray) {
  fighters.resize(1);
  ways_.clear();
  quarry = 0;
  last_id = fray.last_id;
  for (const Actor& actor : fray.creatures) {
    const CreatureCard& card = creature_card(tx.cards(), actor.card);
    Fighter& fighter = fighters.emplace_back(Fighter{actor, &card.prowess, &card});
    // Its card may have been edited since.
    fighter.wounds = std::min(fighter.wounds, fighter.stats().health - 1);
  }
  // An agent who was idle has no time saved up.
  hero().set_due(std::clamp(hero().due, fray.clock - one_turn, fray.clock));
  now = hero().due;
}

void Battle::store(Fray& fray) {
  fray.clock = std::max(fray.clock, hero().due);
  fray.last_id = last_id;
  fray.creatures.clear();
  for (Fighter& fighter : fighters) {
    forget_the_spent(fighter, std::min(now, fighter.due));
    if (fighter.creature && fighter.stands()) fray.creatures.push_back(fighter);
  }
}

Fighter* Battle::spawn(const CreatureCard& card, Point near, Mood mood) {
  const auto standing = std::ranges::count_if(fighters, &Fighter::stands);
  const auto point = free_cell_near(near);
  if (!point || std::cmp_greater(standing, Fray::most_creatures)) return nullptr;
  return &fighters.emplace_back(
      Fighter{{*point, ++last_id, card.id, 0, hero().due, mood}, &card.prowess, &card});
}

std::optional<Point> Battle::free_cell_near(Point near, int radius) {
  std::optional<Point> best;
  for (int y = near.y - radius; y <= near.y + radius; ++y) {
    for (int x = near.x - radius; x <= near.x + radius; ++x) {
      const Point point{x, y};
      if (best && squared_length(point - near) >= squared_length(*best - near)) continue;
      if (ground.safe.get(point) && !fighter_at(point) && ground.is_clear(near, point))
        best = point;
    }
  }
  return best;
}

Fighter* Battle::fighter_at(Point point) {
  for (Fighter& fighter : fighters) {
    if (fighter.point() == point && fighter.stands()) return &fighter;
  }
  return nullptr;
}

Fighter* Battle::fighter_numbered(int id) {
  for (Fighter& fighter : fighters) {
    if (fighter.id == id && fighter.stands()) return &fighter;
  }
  return nullptr;
}

bool Battle::has(const Fighter& fighter, EffectKind kind) const {
  return std::ranges::any_of(fighter.afflictions, [&](const Affliction& each) {
    return each.kind == kind && each.until > now;
  });
}

int Battle::wait_for(const Fighter& fighter, const Move& move) const {
  const auto found = std::ranges::find(fighter.recharges, move.key, &Recharge::move);
  if (found == fighter.recharges.end() || found->until <= now) return 0;
  return static_cast<int>((found->until - now + one_turn - 1) / one_turn);
}

bool Battle::are_foes(const Fighter& one, const Fighter& other) const {
  if (&one == &other) return false;
  const auto with_hero = [&](const Fighter& each) { return is_hero(each) || each.is_ally(); };
  if (with_hero(one) != with_hero(other)) {
    const Fighter& stranger = with_hero(one) ? other : one;
    return !stranger.creature || !stranger.creature->peaceful || stranger.ally.has_value();
  }
  if (with_hero(one) || !one.creature || !other.creature) return false;
  const std::string& faction = one.creature->faction;
  return !faction.empty() && !other.creature->faction.empty() && faction != other.creature->faction;
}

void Battle::look_about() {
  sight(ground.opaque, hero().point(), std::max(2, hero().stats().sight), field);
  if (has(hero(), EffectKind::blind)) {
    sight(ground.opaque, hero().point(), 1, lit);
  } else {
    lit = field;
  }
}

bool Battle::hero_sees(const Fighter& fighter) const {
  if (is_hero(fighter)) return true;
  const int range = distance(hero().point(), fighter.point());
  if (hero().is(Quirk::senses) && range <= senses_range) return true;
  const bool veiled = fighter.is(Quirk::unseen) || has(fighter, EffectKind::hide);
  if (veiled && !fighter.is_ally() && range > unseen_range && !hero().is(Quirk::keen)) return false;
  return lit.get(fighter.point());
}

std::vector<Fighter*> Battle::in_view() {
  std::vector<Fighter*> seen;
  for (Fighter& fighter : fighters) {
    if (!is_hero(fighter) && fighter.stands() && hero_sees(fighter)) seen.push_back(&fighter);
  }
  std::ranges::sort(seen, {}, [&](const Fighter* each) {
    return std::pair(squared_length(each->point() - hero().point()), each->id);
  });
  return seen;
}

const DistanceMap& Battle::ways_to(Point goal) {
  constexpr size_t most_kept = 16;
  if (const auto found = ways_.find(goal); found != ways_.end()) return found->second;
  if (ways_.size() >= most_kept) ways_.clear();
  return ways_.try_emplace(goal, ground.safe, goal).first->second;
}

std::string Battle::name_of(const Fighter& fighter) const {
  if (is_hero(fighter)) return "you";
  if (!fighter.creature) return fighter.name;
  if (!hero_sees(fighter)) return "something";
  return the(*fighter.creature);
}

std::string Battle::does(const Fighter& fighter, std::string_view verb) const {
  return fmt::format("{} {}", capitalize(name_of(fighter)),
                     is_hero(fighter) ? std::string(verb) : third_person(verb));
}

void Battle::say(std::string text, bool routine) {
  lines.push_back({std::move(text), routine, turns_taken});
}

void Battle::say_of(const Fighter& fighter, std::string text, bool routine) {
  if (hero_sees(fighter)) say(std::move(text), routine);
}

void Battle::flash(Flash shown) {
  constexpr size_t most_flashes = 200;
  if (!lit.get(shown.to) || flashes.size() >= most_flashes) return;
  if (!lit.get(shown.from)) shown.from = shown.to;
  if (!shows_figures() && shown.kind == FlashKind::hit && shown.to != hero().point())
    shown.amount.reset();
  flashes.push_back(shown);
}

Result<> Battle::shift(int /*timeline*/) {
  return fail("not_climbing", "Your watch finds only one timeline here. It is for the Tower.");
}

std::string third_person(std::string_view verb) {
  std::string word(verb.substr(0, verb.find(' ')));
  const std::string_view rest = verb.substr(word.size());
  const auto ends_in = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](auto ending) { return word.ends_with(ending); });
  };
  if (word == "are") {
    word = "is";
  } else if (word == "have") {
    word = "has";
  } else if (ends_in({"s", "x", "z", "ch", "sh", "go", "do"})) {
    word += "es";
  } else if (word.ends_with('y') && !ends_in({"ay", "ey", "oy", "uy"})) {
    word.replace(word.size() - 1, 1, "ies");
  } else {
    word += 's';
  }
  return word.append(rest);
}

}  // namespace labyrinth
