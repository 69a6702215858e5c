#pragma once

#include "game/combat/power.hpp"

namespace labyrinth {

/// What skills, parts and boons have in common: each adds to a fighter.
struct AbilityCard : Card {
  Stats bonus;
  std::vector<Quirk> quirks;
  std::optional<Power> attack;
  std::optional<Power> special;
  std::optional<Power> on_hurt;
  std::optional<Power> on_kill;
  std::optional<Power> on_shift;

  /// Its special is named `key`, and has this role.
  void add_to(Prowess& prowess, const std::string& key, MoveRole role = MoveRole::special) const;

  void prepare_ability(CardContext& context);
  void check_ability(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(AbilityCard, Card, bonus, quirks, attack, special, on_hurt, on_kill,
                       on_shift)

struct SkillCard : AbilityCard {
  static constexpr std::string_view kind = "skill", folder = "skills";

  Formula when;
  CardId daemon;
  CardId prop;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
  /// `daemon:ID`, `prop:ID`, or else `general`.
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(SkillCard, AbilityCard, when, daemon, prop)

enum class Tactic {
  attack,
  hold,
  special,
  daemon,
  prop,
  counter,
  wait,
  dodge,
  back_off,
  flee,
  take_ground,
  shift,
};
LABYRINTH_ENUM(Tactic, attack, hold, special, daemon, prop, counter, wait, dodge, back_off, flee,
               take_ground, shift)

struct StrategyRule {
  Formula when;
  Tactic do_ = Tactic::attack;
};
LABYRINTH_FIELDS(StrategyRule, when, do_)

struct StrategyCard : Card {
  static constexpr std::string_view kind = "strategy", folder = "strategies";
  static constexpr size_t most_rules = 16;

  std::vector<StrategyRule> rules;
  bool offered = false;
  bool saving = false;
  Formula when;

  void prepare(CardContext& context);
};
LABYRINTH_FIELDS_AFTER(StrategyCard, Card, rules, offered, saving, when)

/// The card, or the instinct of those who have none.
const StrategyCard& strategy_card(const Catalogue& cards, const CardId& id);

enum class Mood { asleep, working, patrolling, searching, hunting };
LABYRINTH_ENUM(Mood, asleep, working, patrolling, searching, hunting)

struct CreatureCard : Card {
  static constexpr std::string_view kind = "creature", folder = "creatures";
  static constexpr int highest_level = 12;

  int level = 1;
  int health = 8;
  int armor = 0;
  int finesse = 5;
  int speed = 100;
  int sight = 8;
  std::optional<Power> attack;
  std::vector<Power> specials;
  std::optional<Power> on_hurt;
  std::optional<Power> on_death;
  std::optional<Power> on_notice;
  std::optional<Power> on_kill;
  std::vector<Quirk> quirks;
  CardId strategy;
  Mood starts = Mood::patrolling;
  bool peaceful = false;
  std::string faction;
  int group = 1;
  std::string hint;
  std::optional<std::string> article;
  std::vector<CardId> venues;
  std::vector<CardId> drops;
  std::vector<CardId> zones;
  std::vector<CardId> salvage;

  Prowess prowess;  ///< Gathered from the rest once it is read.

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
  /// Those of the venues where it lives.
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(CreatureCard, Card, level, health, armor, finesse, speed, sight, attack,
                       specials, on_hurt, on_death, on_notice, on_kill, quirks, strategy, starts,
                       peaceful, faction, group, hint, article, venues, drops, zones, salvage)

/// The card, or a harmless placeholder while its deck is away.
const CreatureCard& creature_card(const Catalogue& cards, const CardId& id);

/// "a rivet rat" and "the rivet rat"; a proper name takes neither.
std::string a(const CreatureCard& card);
std::string the(const CreatureCard& card);

}  // namespace labyrinth
