#include "game/combat/forecast.hpp"

#include <cmath>

#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/combat/effects.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/odds.hpp"
#include "game/combat/power_words.hpp"
#include "game/combat/tactics.hpp"

namespace labyrinth {
namespace {

struct MoveSight {
  std::string key;
  std::string name;
  MoveRole role = MoveRole::special;
  bool ready = true;
  int wait = 0;
  std::string text;
  std::string line;
};
LABYRINTH_FIELDS(MoveSight, key, name, role, ready, wait, text, line)

struct VigorSight {
  int health = 0;
  int max = 0;
  std::vector<std::string> conditions;
  std::vector<MoveSight> moves;
};
LABYRINTH_FIELDS(VigorSight, health, max, conditions, moves)

std::vector<std::string> conditions_of(const Battle& battle, const Fighter& fighter) {
  std::vector<std::string> conditions;
  for (const Affliction& each : fighter.afflictions) {
    const auto words = affliction_in_words(each.kind);
    if (each.until > battle.now && !words.empty()) conditions.emplace_back(words);
  }
  return conditions;
}

std::string forecast_of(const Battle& battle, const Fighter& fighter) {
  if (fighter.is_ally()) return "on your side";
  const double cost = cost_of_fighting(battle, fighter);
  return cost < 0.08   ? "no match for you"
         : cost < 0.25 ? "an easy fight"
         : cost < 0.55 ? "a real fight"
         : cost < 1    ? "a fight that could go either way"
                       : "likely to kill you";
}

std::string_view wounds_in_words(const Fighter& fighter) {
  const double share = fighter.health_share();
  return share >= 1     ? "unhurt"
         : share > 0.66 ? "scratched"
         : share > 0.33 ? "hurt"
                        : "nearly done for";
}

std::string intent_in_a_fight(Battle& battle, Fighter& fighter, Fighter& target) {
  const Deed deed = creature_deed(battle, fighter, target);
  switch (deed.kind) {
    case Deed::Kind::attack: {
      const Power& power = *volley(battle, fighter, target).front()->power;
      if (power.windup > 0) return "about to wind up";
      return fmt::format("about to {} {}", power.verb, battle.name_of(target));
    }
    case Deed::Kind::special:
      return "about to use " + deed.move->power->name;
    case Deed::Kind::counter:
      return "about to guard";
    case Deed::Kind::step: {
      const Point to = fighter.point() + offset_of(deed.direction);
      if (distance(to, target.point()) > distance(fighter.point(), target.point()))
        return "backing away";
      return "coming for " + battle.name_of(target);
    }
    default:
      return "biding its time";
  }
}

void add_figures(Battle& battle, Fighter& fighter, Reply& reply) {
  const Fighter& hero = battle.hero();
  const Stats& stats = fighter.stats();
  reply.fields.push_back({"Figures", fmt::format("Level {}, health {} of {}, armor {}, speed {}",
                                                 fighter.creature->level, fighter.health(),
                                                 stats.health, stats.armor, stats.speed)});
  if (const auto blows = volley(battle, hero, fighter, true); !blows.empty()) {
    int most = 0;
    for (const Move* move : blows) most += most_damage(battle, hero, *move->power, fighter);
    reply.fields.push_back(
        {"You", fmt::format("{}% to hit, for up to {}",
                            chance_to_hit(battle, hero, *blows.front()->power, fighter), most)});
  }
  const int worst = worst_damage(battle, fighter, hero);
  if (worst == 0 || fighter.is_ally()) return;
  const auto& attack = fighter.creature->attack;
  reply.fields.push_back(
      {"It",
       fmt::format(
           "{}at worst {} a turn, which would finish you in {}",
           attack ? fmt::format("{}% to hit, ", chance_to_hit(battle, fighter, *attack, hero)) : "",
           worst, (hero.health() + worst - 1) / worst)});
}

}  // namespace

std::string intent_of(Battle& battle, Fighter& fighter) {
  if (!fighter.creature) return "facing you";
  if (battle.has(fighter, EffectKind::stun)) return "stunned";
  if (const Move* move = fighter.windup ? fighter.prowess->move(fighter.windup->move) : nullptr)
    return "winding up " + move->power->name;
  if (Fighter* target = target_of(battle, fighter))
    return intent_in_a_fight(battle, fighter, *target);
  if (fighter.is_ally()) return "following you";
  switch (fighter.mood) {
    case Mood::asleep:
      return "asleep";
    case Mood::working:
      return "busy";
    case Mood::patrolling:
      return fighter.is(Quirk::still) ? "watching" : "on its rounds";
    default:
      return "searching";
  }
}

double cost_of_fighting(const Battle& battle, const Fighter& foe) {
  // As it would be once it has noticed, since a first free blow is not a whole fight.
  Fighter alert = foe;
  alert.mood = Mood::hunting;
  const double dealt = std::max(0.5, usual_damage(battle, battle.hero(), alert));
  const double suffered = usual_damage(battle, alert, battle.hero()) * battle.exposure();
  return std::ceil(foe.health() / dealt) * suffered / std::max(1, battle.hero().health());
}

std::vector<CreatureSight> creatures_seen(Battle& battle) {
  std::vector<CreatureSight> seen;
  for (Fighter* fighter : battle.in_view()) {
    if (!fighter->creature) continue;
    const CreatureCard& card = *fighter->creature;
    const Point offset = fighter->point() - battle.hero().point();
    auto marks = marks_of(battle, *fighter);
    std::erase_if(marks, [&](Point point) { return !battle.lit.get(point); });
    seen.push_back({{fighter->x, fighter->y, battle.ground.level(fighter->point())},
                    fighter->id,
                    card.name,
                    card.glyph.empty() ? shorten(card.name, 2).substr(0, 1) : card.glyph,
                    card.color.empty() ? "#e08060" : card.color,
                    unless_empty(card.icon),
                    std::ceil(fighter->health_share() * 20) / 20,
                    fighter->is_ally()                         ? "ally"
                    : battle.are_foes(*fighter, battle.hero()) ? "foe"
                                                               : "neutral",
                    fighter->mood,
                    intent_of(battle, *fighter),
                    forecast_of(battle, *fighter),
                    conditions_of(battle, *fighter),
                    std::move(marks),
                    action("", Examine{offset.x, offset.y}).line});
    if (!is_utf8(seen.back().glyph)) seen.back().glyph = "c";
  }
  return seen;
}

SharedJson creatures_view(Battle& battle) {
  std::string view = "{}";
  for (const auto& creature : creatures_seen(battle))
    add_member(view, std::to_string(creature.id), to_json(creature));
  return share_text(std::move(view));
}

SharedJson vigor_view(Battle& battle) {
  const Fighter& hero = battle.hero();
  VigorSight vigor{hero.health(), hero.stats().health, conditions_of(battle, hero)};
  for (const Move& move : battle.prowess.moves) {
    if (!move.is_chosen()) continue;
    vigor.moves.push_back({move.key, capitalize(move.power->name), move.role,
                           is_ready(battle, hero, move), battle.wait_for(hero, move),
                           capitalize(describe_power(*move.power, battle.shows_figures())),
                           action("", Special{move.key}).line});
  }
  return share_json(vigor);
}

std::string bearing_in_words(Point from, Point to) {
  const int range = distance(from, to);
  if (range == 0) return "here";
  const auto direction = name_of_choice(direction_to(from, to));
  return range == 1 ? fmt::format("just {} of you", direction)
                    : fmt::format("{} cells {}", range, direction);
}

std::string sum_up_creature(Battle& battle, Fighter& fighter) {
  std::vector<std::string> states = conditions_of(battle, fighter);
  std::erase(states, "stunned");
  if (fighter.wounds > 0) states.emplace_back(wounds_in_words(fighter));
  states.push_back(intent_of(battle, fighter));
  const std::string who = fighter.creature ? a(*fighter.creature) : fighter.name;
  const bool foe = battle.are_foes(fighter, battle.hero());
  return fmt::format("{}, {}, is {}{}.", capitalize(who),
                     bearing_in_words(battle.hero().point(), fighter.point()), join_prose(states),
                     foe ? ": " + forecast_of(battle, fighter) : "");
}

Reply describe_creature(Battle& battle, Fighter& fighter) {
  const CreatureCard& card = *fighter.creature;
  const bool figures = battle.shows_figures();
  Reply reply{.title = capitalize(card.name)};
  if (!card.description.empty()) reply.text.push_back(card.description);
  if (!card.hint.empty()) reply.text.push_back(card.hint);
  reply.text.push_back(sum_up_creature(battle, fighter));
  if (figures) add_figures(battle, fighter, reply);
  constexpr std::array<std::string_view, 8> occasions{
      "Attack", "", "", "", "When struck", "When it falls", "When it notices you", "On a kill"};
  for (const Move& move : card.prowess.moves) {
    const auto occasion = occasions.at(static_cast<size_t>(move.role));
    reply.fields.push_back({capitalize(occasion.empty() ? move.power->name : occasion),
                            capitalize(describe_power(*move.power, figures))});
  }
  std::vector<std::string> quirks;
  quirks.reserve(card.quirks.size());
  for (const Quirk quirk : card.quirks) quirks.emplace_back(describe_quirk(quirk));
  if (!quirks.empty()) reply.fields.push_back({"Nature", "It " + join_prose(quirks)});
  if (!fighter.is_ally()) reply.offer("Fight it", Fight{std::to_string(fighter.id)});
  return reply;
}

}  // namespace labyrinth
