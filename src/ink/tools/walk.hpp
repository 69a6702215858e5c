#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "ink/runtime/coverage.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

struct WalkOptions {
  int walks = 100;
  int32_t seed = 1;
  int max_turns = 1000;  ///< A walk that has not ended by then is left.
  /// Over all walks, some seconds' worth. No walk or turn starts once they are spent.
  uint64_t max_steps = 1'000'000'000;
  Limits limits = {};
  /// Where this is empty or binds nothing, the fallback runs, or else a value is made up.
  decltype(Host::call) call = {};
};

struct WalkReport {
  int walks = 0;
  int ended = 0;  ///< Walks that reached an end with no error.
  uint64_t turns = 0;
  Diagnostics errors;  ///< Each once; the hint gives the seed and choices that lead to it.
  std::vector<LineRange> unreached;
};

/// Plays a story at random. The same options give the same report.
WalkReport walk(const std::shared_ptr<const Story>& story, const WalkOptions& options = {});

}  // namespace labyrinth::ink
