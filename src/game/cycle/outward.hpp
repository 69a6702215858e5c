#pragma once

#include <vector>

#include "space/geometry.hpp"

namespace labyrinth::turning {

/// The regions exactly `away` from the trailhead's, which is at least 1.
inline std::vector<Point> ring_of_regions(int away) {
  std::vector<Point> ring;
  for (int y = -away; y <= away; ++y) {
    for (int x = -away; x <= away; x += y == away || y == -away ? 1 : 2 * away)
      ring.push_back({x, y});
  }
  return ring;
}

}  // namespace labyrinth::turning
