#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "base/crypto.hpp"

namespace labyrinth {

/// A stream of rolls: a keyed hash of a counter, so that no run of results tells the next, and the
/// whole state to store is `rolled()`. The same on every machine.
class Dice {
 public:
  explicit Dice(const Digest& key, uint64_t rolled = 0) : key_(key), rolled_(rolled) {}

  /// For what need not be secret, such as a layout drawn from a card's id.
  static Dice seeded(std::string_view seed) { return Dice(hash_of(seed)); }

  uint64_t next();
  uint64_t rolled() const { return rolled_; }

  /// From 0 to `limit` - 1; `limit` is positive.
  int below(int limit);
  int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

  /// At least 0 and under 100.
  double percent();
  bool chance(double in_a_hundred) { return percent() < in_a_hundred; }

  /// An index drawn by weight; nothing if no weight is positive.
  std::optional<size_t> weighted(std::span<const double> weights);

  /// One of `items`, which is not empty.
  template <class Items>
  auto&& pick(Items&& items) {
    return items[static_cast<size_t>(below(static_cast<int>(std::size(items))))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (auto left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[static_cast<size_t>(left - 1)], items[static_cast<size_t>(below(left))]);
    }
  }

 private:
  Digest key_;
  uint64_t rolled_;
};

}  // namespace labyrinth
