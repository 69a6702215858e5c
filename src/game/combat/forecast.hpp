#pragma once

#include "game/combat/battle.hpp"

// A battle as the hero's client is shown it.
namespace labyrinth {

struct CreatureSight : Cell {
  int id = 0;
  std::string name;
  std::string glyph;
  std::string color;
  std::optional<std::string> icon;
  double health = 1;
  std::string side;
  Mood mood = Mood::asleep;
  std::string intent;
  std::string forecast;
  std::vector<std::string> conditions;
  std::vector<Point> marks;
  std::string line;
};
LABYRINTH_FIELDS_AFTER(CreatureSight, Cell, id, name, glyph, color, icon, health, side, mood,
                       intent, forecast, conditions, marks, line)

/// Nearest first.
std::vector<CreatureSight> creatures_seen(Battle& battle);

/// The `creatures` and `vigor` parts of a view.
SharedJson creatures_view(Battle& battle);
SharedJson vigor_view(Battle& battle);

/// What the creature is about to do, such as "asleep" or "about to bite you".
std::string intent_of(Battle& battle, Fighter& fighter);

/// The share of the hero's health that beating it alone would cost.
double cost_of_fighting(const Battle& battle, const Fighter& foe);

/// Such as "3 cells north-east".
std::string bearing_in_words(Point from, Point to);

/// One line: who, where, how hurt and what it means to do.
std::string sum_up_creature(Battle& battle, Fighter& fighter);

/// All that the hero can tell of it.
Reply describe_creature(Battle& battle, Fighter& fighter);

}  // namespace labyrinth
