#pragma once

#include "cards/card.hpp"

namespace labyrinth {

/// One main floor of a tower.
struct Storey {
  CardId zone;
  int timelines = 2;
  int width = 48;
  int height = 32;
  int level = 0;        ///< Which creatures and parts suit it, from 1 to 10. Default: its depth.
  bool sealed = false;  ///< Its exits need a Relic, where the rule `seals` holds.
  std::optional<int> shifts;  ///< How many the way onward should need. Default: by `timelines`.

  static constexpr int narrowest = 24, widest = 64, shortest = 16, tallest = 40;
  static constexpr int highest_level = 10, most_shifts = 8;
};
LABYRINTH_FIELDS(Storey, zone, timelines, width, height, level, sealed, shifts)

/// A kind of climb: its floors, and which of the Tower's systems it uses.
struct TowerCard : Card {
  static constexpr std::string_view kind = "tower", folder = "towers";
  static constexpr int most_timelines = 9;

  std::vector<Storey> storeys;   ///< From depth 1 up.
  std::vector<CardId> branches;  ///< Each says at which depth it opens.

  bool parts = true;   ///< With evolution.
  bool levels = true;  ///< Experience from kills.
  bool potions = true;
  bool healing = false;  ///< Whether core comes back before the next depth.
  bool hacking = true;

  /// Hostile creatures and finds for each 100 open cells of one timeline.
  double creatures = 1;
  double finds = 1;
  int menace = 0;  ///< Levels by which its creatures outrank its floors.

  bool is_lesson() const { return has_tag("lesson"); }

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(TowerCard, Card, storeys, branches, parts, levels, potions, healing, hacking,
                       creatures, finds, menace)

/// Floors to the side of the main line. The last one's exit leads to the main floor above `depth`.
struct BranchCard : Card {
  static constexpr std::string_view kind = "branch", folder = "branches";

  int depth = 1;  ///< Of the main floor that has its exit.
  std::vector<Storey> storeys;
  std::string hint;     ///< Said on reaching that main floor, now and then. It names no place.
  std::string sign;     ///< What a sign beside its exit reads.
  CardId surroundings;  ///< The block that tells its exit, to those who know.
  std::vector<CardId> events;  ///< Scenes, of which each climb meets some.

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(BranchCard, Card, depth, storeys, hint, sign, surroundings, events)

struct TowerRules {
  CardId tower;
  CardId dream_tower;
  bool solo = false;  ///< The Tower is the whole game.
  bool seals = true;
};
LABYRINTH_FIELDS(TowerRules, tower, dream_tower, solo, seals)

/// The towers that `climb` and `dream` enter: the one that the rule names, or else the first that
/// is tagged `main` or `dream`. Empty if there is neither.
CardId main_tower(const Catalogue& cards);
CardId dream_tower(const Catalogue& cards);

/// The one that `doze` enters, if any. In it `explore` leaves a floor's first shift to the climber,
/// and no record is kept.
CardId lesson_tower(const Catalogue& cards);

}  // namespace labyrinth
