#include "base/dice.hpp"

#include <sodium.h>

#include <algorithm>
#include <bit>

namespace labyrinth {

uint64_t Dice::next() {
  static_assert(std::endian::native == std::endian::little);
  static_assert(crypto_shorthash_KEYBYTES <= sizeof(Digest));
  const auto counter = std::bit_cast<std::array<uint8_t, sizeof(uint64_t)>>(rolled_++);
  std::array<uint8_t, crypto_shorthash_BYTES> roll{};
  crypto_shorthash(roll.data(), counter.data(), counter.size(), key_.data());
  return std::bit_cast<uint64_t>(roll);
}

int Dice::below(int limit) {
  // The bias of a 64-bit roll against a 31-bit limit is under one in eight billion.
  return static_cast<int>(next() % static_cast<uint64_t>(limit));
}

double Dice::percent() {
  constexpr uint64_t steps = 1ULL << 40;
  return static_cast<double>(next() % steps) * 100 / steps;
}

std::optional<size_t> Dice::weighted(std::span<const double> weights) {
  double total = 0;
  for (const double weight : weights) total += std::max(0.0, weight);
  double left = total * percent() / 100;
  std::optional<size_t> drawn;
  for (size_t index = 0; index < weights.size() && left >= 0; ++index) {
    if (!(weights[index] > 0)) continue;
    drawn = index;
    left -= weights[index];
  }
  return drawn;
}

}  // namespace labyrinth
