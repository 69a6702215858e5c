#pragma once

#include "game/agents/movement.hpp"
#include "game/tower/ascent.hpp"

// The verbs that move a climber, by hand or for as long as nothing happens.
namespace labyrinth::climbing {

struct Sweep {
  static constexpr std::string_view verb = "sweep";
};
LABYRINTH_NO_FIELDS(Sweep)

struct Rest {
  static constexpr std::string_view verb = "rest";
};
LABYRINTH_NO_FIELDS(Rest)

/// The nearest foe that is after the hero, unless neither can get at the other.
Fighter* pursuer_of(Ascent& ascent);

Reply step_on_floor(Ascent& ascent, const Step& args);

/// Walks and shifts to a cell, in whichever timeline is nearest. Gives the reply to send unless the
/// hero has got there. `errand` names the command, should it need confirming.
std::optional<Reply> travel_to(Ascent& ascent, Point goal, std::string_view errand);

/// Whether resting would do any good.
bool needs_rest(const Ascent& ascent);

void add_roaming(Rulebook& rulebook);

}  // namespace labyrinth::climbing
