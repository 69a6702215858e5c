#include "space/distance_map.hpp"

#include <algorithm>
#include <bit>

namespace labyrinth {
namespace {

constexpr int unreached = -1;

/// The arrays have a border one point wide, which spares the search all bounds checks.
int bordered_index(int width, Point point) {
  return (point.y + 1) * (width + 2) + point.x + 1;
}

}  // namespace

void DistanceMap::measure(const BitGrid& walkable, std::span<const Point> sources) {
  width_ = walkable.width();
  height_ = walkable.height();
  const int stride = width_ + 2;
  const int area = stride * (height_ + 2);
  steps_.assign(area, unreached);
  unvisited_.assign(area, 0);
  queue_.resize(area);
  int* const steps = steps_.data();
  uint8_t* const unvisited = unvisited_.data();
  int* const queue = queue_.data();

  const uint64_t* word = walkable.words().data();
  for (int y = 0; y < walkable.height(); ++y) {
    for (int x = 0; x < walkable.width(); x += BitGrid::word_bits) {
      uint8_t* const row = unvisited + bordered_index(width_, {x, y});
      for (uint64_t bits = *word++; bits != 0; bits &= bits - 1) row[std::countr_zero(bits)] = 1;
    }
  }

  int tail = 0;
  for (const Point source : sources) {
    if (!walkable.contains(source)) continue;
    const int index = bordered_index(width_, source);
    if (steps[index] == 0) continue;
    steps[index] = 0;
    unvisited[index] = 0;
    queue[tail++] = index;
  }

  // Every neighbour is written to the queue, and kept only if new: a branch would mispredict.
  const auto offer_three = [&](int middle) {
    for (const int index : {middle - 1, middle, middle + 1}) {
      queue[tail] = index;
      tail += unvisited[index];
    }
    std::fill_n(unvisited + middle - 1, 3, 0);
  };
  for (int head = 0, distance = 0; head < tail; ++distance) {
    for (const int ring_end = tail; head < ring_end; ++head) {
      const int index = queue[head];
      steps[index] = distance;
      offer_three(index - stride);
      offer_three(index);
      offer_three(index + stride);
    }
  }
}

std::optional<int> DistanceMap::at(Point point) const {
  if (point.x < 0 || point.x >= width_ || point.y < 0 || point.y >= height_) return std::nullopt;
  const int steps = steps_[bordered_index(width_, point)];
  if (steps == unreached) return std::nullopt;
  return steps;
}

}  // namespace labyrinth
