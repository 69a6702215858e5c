#pragma once

#include "game/tower/ascent.hpp"

// Levels, evolution, and the choices that they bring.
namespace labyrinth::climbing {

/// The experience at which a climber leaves this level.
int experience_to_pass(int level);

/// On reaching a new depth of the main line.
void evolve(Ascent& ascent);

struct ChoiceSight {
  std::vector<std::string> text;
  std::vector<Action> actions;
};
LABYRINTH_FIELDS(ChoiceSight, text, actions)

std::optional<ChoiceSight> choice_waiting(const Ascent& ascent);

/// `choose`, while a choice waits.
void add_growth(Rulebook& rulebook);

}  // namespace labyrinth::climbing
