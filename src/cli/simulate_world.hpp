#pragma once

#include <cstdint>

#include "cli/settings.hpp"

namespace labyrinth {

struct SimulateWorldFlags {
  int agents = 20;
  int64_t commands = 20'000;
  bool json = false;
};

/// Gives the exit status, which is 1 if an audit found anything.
int run_simulate_world(const Settings& settings, const SimulateWorldFlags& flags);

}  // namespace labyrinth
