#pragma once

#include "cards/vocabulary.hpp"
#include "game/combat/combat_cards.hpp"
#include "game/floors/tower_card.hpp"

namespace labyrinth::climbing {

enum class Slot { power, propulsion, utility, weapon, potion, gadget };
LABYRINTH_ENUM(Slot, power, propulsion, utility, weapon, potion, gadget)

inline constexpr std::array body_slots{Slot::power, Slot::propulsion, Slot::utility, Slot::weapon};

struct PartCard : AbilityCard {
  static constexpr std::string_view kind = "part", folder = "parts";

  Slot slot = Slot::utility;
  int level = 1;
  double discovery = 100;
  int integrity = 20;
  int coverage = 20;
  int mass = 2;
  int upkeep = 0;
  int warmth = 0;
  bool starting = false;
  bool harmful = false;
  std::vector<CardId> zones;

  bool is_consumable() const { return slot >= Slot::potion; }
  bool suits(const TowerCard& tower) const;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const { check_ability(cards, context); }
};
LABYRINTH_FIELDS_AFTER(PartCard, AbilityCard, slot, level, discovery, integrity, coverage, mass,
                       upkeep, warmth, starting, harmful, zones)

/// The card, or an inert placeholder while its deck is away.
const PartCard& part_card(const Catalogue& cards, const CardId& id);

struct BoonCard : AbilityCard {
  static constexpr std::string_view kind = "boon", folder = "boons";

  int level = 2;
  bool repeat = false;

  bool suits(const TowerCard& tower) const;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const { check_ability(cards, context); }
};
LABYRINTH_FIELDS_AFTER(BoonCard, AbilityCard, level, repeat)

struct EndingCard : Card {
  static constexpr std::string_view kind = "ending", folder = "endings";

  int score = 1000;
  bool summit = false;
  std::vector<CardId> towers;
  Formula when;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(EndingCard, Card, score, summit, towers, when)

/// What a seal asks besides its Relic. Its description is told to whoever cannot answer.
struct QuestionCard : Card {
  static constexpr std::string_view kind = "question", folder = "questions";

  int depth = 1;
  Formula when;  ///< Holds for those who know the answer.

  void prepare(CardContext& context);
};
LABYRINTH_FIELDS_AFTER(QuestionCard, Card, depth, when)

/// The figures of a climb that a distribution may change.
struct ClimbRules {
  int evolution_core = 8;
  int evolution_cooling = 1;
  int alert_turns = 16;  ///< The alert rises by one in this many turns.
  int alert_for_kill = 2;
  int alert_for_shift = 2;
  int alert_for_failed_hack = 10;
  int first_squad = 50;
  int squad_interval = 30;
  double salvage_chance = 35;

  Result<> validate() const;
};
LABYRINTH_FIELDS(ClimbRules, evolution_core, evolution_cooling, alert_turns, alert_for_kill,
                 alert_for_shift, alert_for_failed_hack, first_squad, squad_interval,
                 salvage_chance)

void add_climb_cards(Vocabulary& vocabulary);

}  // namespace labyrinth::climbing
