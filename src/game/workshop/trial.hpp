#pragma once

#include "cards/script.hpp"
#include "game/workshop/limits.hpp"

// Playing a player's script at random before anyone else does. This only finds faults early: the
// same limits hold in play, whatever a walk has missed.
namespace labyrinth::workshop {

struct ScriptOnTrial {
  const Card& card;
  std::string_view field;
  const Script& script;
  bool may_kill = false;
};

/// The game's functions that a player's script may call.
std::vector<std::string> open_functions();

/// Gives the steps that it took.
int64_t try_script(const Catalogue& cards, const ScriptOnTrial& trial, const Vocabulary& vocabulary,
                   CardProblems& problems);

}  // namespace labyrinth::workshop
