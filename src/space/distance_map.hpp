#pragma once

#include <optional>
#include <span>
#include <vector>

#include "space/bit_grid.hpp"

namespace labyrinth {

/// The number of eight-way steps from each point to the nearest source, over walkable points.
class DistanceMap {
 public:
  DistanceMap() = default;

  /// A source need not be walkable itself; one outside the grid is ignored.
  DistanceMap(const BitGrid& walkable, std::span<const Point> sources) {
    measure(walkable, sources);
  }
  DistanceMap(const BitGrid& walkable, Point source) { measure(walkable, {&source, 1}); }

  /// Starts over, reusing the memory.
  void measure(const BitGrid& walkable, std::span<const Point> sources);

  /// Nothing if no source can be reached.
  std::optional<int> at(Point point) const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<int> steps_;
  std::vector<uint8_t> unvisited_;
  std::vector<int> queue_;
};

}  // namespace labyrinth
