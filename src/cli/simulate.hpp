#pragma once

#include <cstdint>

#include "cli/settings.hpp"

// Each gives the exit status, which is 1 if an audit found anything.
namespace labyrinth {

struct SimulateFlags {
  int agents = 20;
  int64_t commands = 20'000;
  std::string bot = "careful";
  int runs = 20;
  bool json = false;
};

int run_simulate_world(const Settings& settings, const SimulateFlags& flags);
int run_simulate_climbs(const Settings& settings, const SimulateFlags& flags);

}  // namespace labyrinth
