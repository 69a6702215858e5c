#include "space/bit_grid.hpp"

#include <algorithm>
#include <bit>

namespace labyrinth {
namespace {

size_t stored_length(int width, int height) {
  return (static_cast<size_t>(width) * static_cast<size_t>(height) + 7) / 8;
}

/// A word that does not start on a byte lies across nine.
__extension__ using Wide = unsigned __int128;

/// Visits each word's number, with where its flags start in the stored form and how many it has.
void for_each_word(const BitGrid& grid, auto visit) {
  size_t word = 0;
  size_t first_bit = 0;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); x += BitGrid::word_bits) {
      const int bits = std::min(BitGrid::word_bits, grid.width() - x);
      visit(word++, first_bit, bits);
      first_bit += static_cast<size_t>(bits);
    }
  }
}

}  // namespace

void BitGrid::reset(int width, int height) {
  width_ = std::clamp(width, 0, longest_side);
  height_ = std::clamp(height, 0, longest_side);
  words_per_row_ = (width_ + word_bits - 1) / word_bits;
  words_.resize(word_of({0, height_}));
  std::fill(words_.begin(), words_.end(), 0);
}

BitGrid& BitGrid::operator|=(const BitGrid& other) {
  if (width_ != other.width_ || height_ != other.height_) {
    for (const Point point : other.points()) set(point);
    return *this;
  }
  for (size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  return *this;
}

int BitGrid::count() const {
  int total = 0;
  for (const uint64_t word : words_) total += std::popcount(word);
  return total;
}

std::vector<Point> BitGrid::points() const {
  std::vector<Point> all;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; x += word_bits) {
      for (uint64_t word = words_[word_of({x, y})]; word != 0; word &= word - 1) {
        all.push_back({x + std::countr_zero(word), y});
      }
    }
  }
  return all;
}

std::string BitGrid::to_bytes() const {
  std::string bytes(stored_length(width_, height_), '\0');
  for_each_word(*this, [&](size_t word, size_t first_bit, int /*bits*/) {
    Wide bits = Wide{words_[word]} << first_bit % 8;
    for (size_t at = first_bit / 8; bits != 0; ++at, bits >>= 8)
      bytes[at] = static_cast<char>(bytes[at] | static_cast<char>(bits));
  });
  return bytes;
}

Result<BitGrid> BitGrid::from_bytes(int width, int height, std::string_view bytes) {
  if (std::min(width, height) < 0 || std::max(width, height) > longest_side) {
    return fail("bad_grid", "A grid cannot be {} by {}.", width, height);
  }
  if (bytes.size() != stored_length(width, height)) {
    return fail("bad_grid", "A grid of {} by {} takes {} bytes, not {}.", width, height,
                stored_length(width, height), bytes.size());
  }
  BitGrid grid(width, height);
  for_each_word(grid, [&](size_t word, size_t first_bit, int bits) {
    Wide stored = 0;
    for (size_t at = (first_bit + static_cast<size_t>(bits) + 7) / 8; at-- > first_bit / 8;)
      stored = stored << 8 | static_cast<uint8_t>(bytes[at]);
    grid.words_[word] = static_cast<uint64_t>(stored >> first_bit % 8 & ((Wide{1} << bits) - 1));
  });
  return grid;
}

}  // namespace labyrinth
