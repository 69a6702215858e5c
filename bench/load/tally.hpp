#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "base/value.hpp"

namespace labyrinth::load {

using Clock = std::chrono::steady_clock;

/// What all the players saw.
struct Tally {
  std::vector<Clock::duration> latencies;  ///< Of every reply.
  std::map<std::string, int64_t> verbs;
  std::map<std::string, int64_t> refusals;  ///< By code.
  int64_t bytes_received = 0;
  int64_t lost_connections = 0;

  Value summary(std::chrono::duration<double> elapsed);
};

}  // namespace labyrinth::load
