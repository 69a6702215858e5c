#pragma once

#include <cstddef>

namespace labyrinth {

/// A node's place among those that serve its world, by which they divide what needs doing once.
struct NodeShare {
  size_t rank = 0;  ///< By length of service.
  size_t nodes = 1;

  /// The leader fires timers, moves the bots, sweeps and makes the backups.
  bool leads() const { return rank == 0; }
  bool includes(size_t number) const { return number % nodes == rank; }

  bool operator==(const NodeShare&) const = default;
};

}  // namespace labyrinth
