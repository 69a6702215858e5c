#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "space/geometry.hpp"

namespace labyrinth {

/// One flag for each point of a rectangle. Outside it, flags read as false and cannot be set.
class BitGrid {
 public:
  static constexpr int longest_side = 4096;
  static constexpr int word_bits = 64;

  BitGrid() = default;

  /// All false. Each side is clamped to `longest_side`.
  BitGrid(int width, int height) { reset(width, height); }

  /// As if newly made, but keeping its memory.
  void reset(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  size_t weight() const { return words_.size() * sizeof(uint64_t); }

  bool contains(Point point) const {
    return point.x >= 0 && point.x < width_ && point.y >= 0 && point.y < height_;
  }

  bool get(Point point) const {
    return contains(point) && (words_[word_of(point)] & bit_of(point));
  }

  void set(Point point, bool value = true) {
    if (!contains(point)) return;
    uint64_t& word = words_[word_of(point)];
    word = value ? word | bit_of(point) : word & ~bit_of(point);
  }

  /// Adds the flags of `other`, as far as they fit.
  BitGrid& operator|=(const BitGrid& other);
  bool operator==(const BitGrid&) const = default;

  int count() const;

  /// The points that are set, row by row.
  std::vector<Point> points() const;

  /// The stored form, which leaves the size to its owner: row after row with no padding between,
  /// eight flags to a byte, lowest bit first.
  std::string to_bytes() const;

  /// Fails with the code `bad_grid` if the length does not fit the size.
  static Result<BitGrid> from_bytes(int width, int height, std::string_view bytes);

  /// For algorithms that work a word at a time. Each row starts a new word, with x = 0 in its
  /// lowest bit. Bits beyond the width must stay zero.
  int words_per_row() const { return words_per_row_; }
  std::span<const uint64_t> words() const { return words_; }
  std::span<uint64_t> words() { return words_; }

 private:
  size_t word_of(Point point) const {
    const int index = point.y * words_per_row_ + point.x / word_bits;
    return static_cast<size_t>(index);
  }
  static uint64_t bit_of(Point point) { return uint64_t{1} << (point.x % word_bits); }

  int width_ = 0;
  int height_ = 0;
  int words_per_row_ = 0;
  std::vector<uint64_t> words_;
};

}  // namespace labyrinth
