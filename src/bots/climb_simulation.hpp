#pragma once

#include "bots/climber.hpp"
#include "engine/engine.hpp"
#include "engine/rulebook.hpp"

namespace labyrinth {

struct ClimbSimulation {
  static constexpr int most_runs = 100'000;
  static constexpr int most_commands = 5'000;  ///< In one run, after which it counts as stuck.
  ClimbingStyle bot = ClimbingStyle::careful;
  int runs = 20;
  uint64_t seed = 1;
};

struct ClimbReport {
  ClimbingStyle bot = ClimbingStyle::careful;
  int runs = 0;
  int wins = 0;
  int stuck = 0;
  int median_turns = 0;
  int median_score = 0;
  int median_commands_to_win = 0;
  int64_t turns = 0;
  int64_t commands = 0;
  std::map<std::string, int> deaths_by_depth;
  std::map<std::string, int> deaths_by_cause;
  std::map<std::string, int> endings;
  Findings findings;  ///< Internal errors, and what an audit at the end finds.
};
LABYRINTH_FIELDS(ClimbReport, bot, runs, wins, stuck, median_turns, median_score,
                 median_commands_to_win, turns, commands, deaths_by_depth, deaths_by_cause, endings,
                 findings)

/// Each run is a new account's first climb. The world's rules must be `solo`.
ClimbReport simulate_climbs(const Setting& setting, Store& store, const ClimbSimulation& plan);

std::string to_string(const ClimbReport& report);

}  // namespace labyrinth
