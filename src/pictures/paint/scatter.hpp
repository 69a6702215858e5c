#pragma once

#include <concepts>
#include <cstdint>

namespace labyrinth::paint {

/// Where pebbles and stars fall: quick, repeatable and no secret.
class Scatter {
 public:
  explicit Scatter(std::integral auto first, int second = 0, int third = 0)
      : state_(static_cast<uint64_t>(first) * 73856093 ^ static_cast<uint64_t>(second) * 19349663 ^
               static_cast<uint64_t>(third) * 83492791) {}

  double operator()(double lowest = 0, double highest = 1) {
    return lowest + (highest - lowest) * static_cast<double>(next() >> 11) * 0x1p-53;
  }
  int below(int limit) { return static_cast<int>(next() % static_cast<uint64_t>(limit)); }

 private:
  /// SplitMix64.
  uint64_t next() {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  uint64_t state_;
};

}  // namespace labyrinth::paint
