#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct BreathRules {
  double pace = 1;  ///< Scales `breath_interval`; 0 makes everything free.
  int breath_max = 60;
  Duration breath_interval = std::chrono::seconds(30);
  int free_breaths = 200;

  Result<> validate() const;
};
LABYRINTH_FIELDS(BreathRules, pace, breath_max, breath_interval, free_breaths)

struct BreathLeft {
  int now = 0;
  int max = 0;
  int free = 0;
};
LABYRINTH_FIELDS(BreathLeft, now, max, free)

BreathLeft breath_left(Transaction& tx, const AgentId& agent);
Result<> spend_breath(Transaction& tx, const AgentId& agent);

void add_breath(Rulebook& rulebook);

}  // namespace labyrinth
