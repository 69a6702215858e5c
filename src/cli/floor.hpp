#pragma once

#include "cli/settings.hpp"

namespace labyrinth {

struct FloorRequest {
  int depth = 1;
  std::string branch;  ///< With one, `storey` chooses the floor, from 1.
  int storey = 1;
  bool json = false;
};

/// Prints a floor of the distribution's tower, and gives the exit status.
int run_floor(const Settings& settings, const FloorRequest& request);

}  // namespace labyrinth
