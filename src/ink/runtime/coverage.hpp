#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

/// Lines `first` to `last` of a file.
struct LineRange {
  std::string file;
  int first = 0;
  int last = 0;
  bool operator==(const LineRange&) const = default;
};

/// Which lines of a story have run, over any number of its runners.
class Coverage {
 public:
  explicit Coverage(std::shared_ptr<const Story> story);

  /// The runner must not run after this object is gone.
  void watch(Runner& runner) { runner.trace(reached_); }

  /// Lines with text or logic of which nothing has run. Empty for a story without source lines.
  std::vector<LineRange> unreached() const;

 private:
  std::shared_ptr<const Story> story_;
  std::vector<uint8_t> reached_;
};

}  // namespace labyrinth::ink
