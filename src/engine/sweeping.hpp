#pragma once

#include <cstddef>

namespace labyrinth {

/// A server emits this every minute, for systems to erase what has outlived its use.
struct Sweeping {
  /// The most records that one listener should look at.
  static constexpr size_t share = 50;

  bool unfinished = false;  ///< Set it to be asked again at once.
};

}  // namespace labyrinth
