#pragma once

#include <cstdint>

#include "space/geometry.hpp"

namespace labyrinth {

/// Values that depend only on a seed and a position, so that land can be made in any order.
class Noise {
 public:
  explicit Noise(uint64_t seed) : seed_(seed) {}

  /// Unrelated noise, the same for the same `purpose`.
  Noise branch(int purpose) const { return Noise(bits({purpose, ~purpose})); }

  uint64_t bits(Point point) const;

  /// At least 0 and under 1, and unrelated from one point to the next.
  double unit(Point point) const;

  /// From 0 to `limit` - 1.
  int below(Point point, int limit) const { return static_cast<int>(unit(point) * limit); }

  /// From about -1 to 1, in hills and hollows about `width` across.
  double smooth(Point point, double width) const;

 private:
  uint64_t seed_;
};

/// 0 up to `from`, 1 from `to` on, and an S between.
double ease(double value, double from, double to);

/// Rounds down, where `/` rounds towards zero.
constexpr int floor_divide(int value, int by) {
  return value / by - (value % by < 0 ? 1 : 0);
}

}  // namespace labyrinth
