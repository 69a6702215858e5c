#pragma once

#include "bots/residents_census.hpp"
#include "engine/engine.hpp"

namespace labyrinth {

struct WorldSimulation {
  static constexpr int most_agents = 10'000;

  int agents = 20;
  int64_t commands = 20'000;
  uint64_t seed = 1;
};

struct WorldReport {
  int agents = 0;
  int64_t commands = 0;
  int64_t refusals = 0;
  double days = 0;
  int audits = 0;
  int restarts = 0;
  int trades_open_at_restarts = 0;
  Findings findings;  ///< Of audits, and internal errors. The simulation stops at the first.
  std::vector<WeekReport> weeks;
  std::map<std::string, int64_t> verbs;  ///< How often each was accepted.
  std::map<std::string, int64_t> refused_for;
};
LABYRINTH_FIELDS(WorldReport, agents, commands, refusals, days, audits, restarts,
                 trades_open_at_restarts, findings, weeks, verbs, refused_for)

/// Lets bots live in a world on a virtual clock. Every other evening, at its busiest, the world is
/// audited and its engine started afresh.
WorldReport simulate_world(const Setting& setting, Store& store, const WorldSimulation& plan);

/// As a table of weeks.
std::string to_string(const WorldReport& report);

}  // namespace labyrinth
