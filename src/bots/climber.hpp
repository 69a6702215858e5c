#pragma once

#include <array>

#include "base/dice.hpp"
#include "engine/transaction.hpp"

namespace labyrinth {

enum class ClimbingStyle {
  careful,  ///< Picks its fights, rests, and leaves a floor before it turns bad.
  sneak,    ///< Fights only what catches it, and takes the first way up.
  brawler,  ///< Fights all that it sees.
  shifter,  ///< Shifts away from every foe that it can.
  button,   ///< Always presses the first action offered.
  random,   ///< Presses any key, or any action offered that does not play for it.
};
LABYRINTH_ENUM(ClimbingStyle, careful, sneak, brawler, shifter, button, random)

/// A bot that climbs. All that it knows comes from its own replies.
class ClimbingBot {
 public:
  ClimbingBot(ClimbingStyle style, const Dice& dice) : style_(style), dice_(dice) {}

  /// The answer to the last reply in a climb, with no agent set.
  Command decide(const Reply& reply);

 private:
  class Situation;
  Action choose_action(const Situation& now);
  Action at_random(const Situation& now);
  Action choose_growth(const Situation& now) const;
  Action under_attack(const Situation& now);
  std::optional<Action> evade(const Situation& now);
  Action at_peace(const Situation& now);
  std::optional<Action> pick_a_fight(const Situation& now) const;
  std::optional<Action> use_terminal(const Situation& now) const;
  bool wants_to_leave(const Situation& now) const;

  ClimbingStyle style_;
  Dice dice_;
  std::string floor_;
  int evasions_ = 0;  ///< On this floor. A foe that keeps barring the way must be fought at last.
  int turn_ = -1;
  std::vector<std::string> tried_;  ///< Since time last passed.
};

}  // namespace labyrinth
