#include "game/floors/area.hpp"

#include <algorithm>
#include <bit>

namespace labyrinth::floors {
namespace {

uint64_t smeared(uint64_t row) {
  return row | row << 1U | row >> 1U;
}

/// The runs of `open` that hold a bit of `seeds`, by doubling strides.
uint64_t runs_holding(uint64_t seeds, uint64_t open) {
  uint64_t leftward = open;
  uint64_t rightward = open;
  for (unsigned stride = 1; stride < 64; stride *= 2) {
    seeds |= (leftward & seeds << stride) | (rightward & seeds >> stride);
    leftward &= leftward << stride;
    rightward &= rightward >> stride;
  }
  return seeds;
}

}  // namespace

Area Area::box(Point corner, int columns, int rows) {
  Area area;
  const int left = std::max(corner.x, 0);
  const int span = std::min(corner.x + columns, width) - left;
  if (span <= 0) return area;
  const uint64_t row = ~uint64_t{0} >> (width - span) << left;
  for (int y = std::max(corner.y, 0); y < std::min(corner.y + rows, height); ++y)
    area.rows_[y] = row;
  return area;
}

Area& Area::operator|=(const Area& other) {
  for (int y = 0; y < height; ++y) rows_[y] |= other.rows_[y];
  return *this;
}

Area& Area::operator&=(const Area& other) {
  for (int y = 0; y < height; ++y) rows_[y] &= other.rows_[y];
  return *this;
}

Area& Area::operator-=(const Area& other) {
  for (int y = 0; y < height; ++y) rows_[y] &= ~other.rows_[y];
  return *this;
}

bool Area::meets(const Area& other) const {
  for (int y = 0; y < height; ++y) {
    if ((rows_[y] & other.rows_[y]) != 0) return true;
  }
  return false;
}

int Area::count() const {
  int total = 0;
  for (const uint64_t row : rows_) {
    if (row != 0) total += std::popcount(row);
  }
  return total;
}

std::vector<Point> Area::points() const {
  std::vector<Point> points;
  for (int y = 0; y < height; ++y) {
    for (uint64_t row = rows_[y]; row != 0; row &= row - 1)
      points.push_back({std::countr_zero(row), y});
  }
  return points;
}

std::pair<Point, Point> Area::bounds() const {
  uint64_t columns = 0;
  int top = height;
  int bottom = -1;
  for (int y = 0; y < height; ++y) {
    if (rows_[y] == 0) continue;
    columns |= rows_[y];
    top = std::min(top, y);
    bottom = y;
  }
  return {{std::countr_zero(columns), top}, {width - 1 - std::countl_zero(columns), bottom}};
}

Point Area::pick(Dice& dice) const {
  int left = dice.below(count());
  int y = 0;
  for (; left >= std::popcount(rows_[y]); ++y) left -= std::popcount(rows_[y]);
  uint64_t row = rows_[y];
  for (; left > 0; --left) row &= row - 1;
  return {std::countr_zero(row), y};
}

Area Area::moved(Point by) const {
  Area area;
  if (std::abs(by.x) >= width) return area;
  const int end = std::min(height, height - by.y);
  for (int y = std::max(0, -by.y); y < end; ++y)
    area.rows_[y + by.y] = by.x >= 0 ? rows_[y] << by.x : rows_[y] >> -by.x;
  return area;
}

Area Area::grown(int steps) const {
  Area area;
  for (int y = 0; y < height; ++y) {
    area.rows_[y] =
        smeared(rows_[y] | (y > 0 ? rows_[y - 1] : 0) | (y + 1 < height ? rows_[y + 1] : 0));
  }
  return steps > 1 ? area.grown(steps - 1) : area;
}

Area Area::widened() const {
  Area area;
  for (int y = 0; y < height; ++y) {
    area.rows_[y] =
        smeared(rows_[y]) | (y > 0 ? rows_[y - 1] : 0) | (y + 1 < height ? rows_[y + 1] : 0);
  }
  return area;
}

Area Area::shrunk() const {
  Area area;
  for (int y = 1; y + 1 < height; ++y) {
    const uint64_t row = rows_[y - 1] & rows_[y] & rows_[y + 1];
    area.rows_[y] = row & row << 1U & row >> 1U;
  }
  return area;
}

Area Area::flooded(const Area& open) const {
  Area wet;
  uint64_t* rows = wet.rows_;
  // Sweeps alternate down and up, until one after the first finds nothing new.
  for (int sweep = 0;; ++sweep) {
    bool spread = false;
    uint64_t last = 0;
    for (int step = 0; step < height; ++step) {
      const int y = sweep % 2 == 0 ? step : height - 1 - step;
      const uint64_t fresh = (last | last << 1U | last >> 1U | rows_[y]) & open.rows_[y] & ~rows[y];
      if (fresh != 0) {
        rows[y] |= runs_holding(fresh, open.rows_[y]);
        spread = true;
      }
      last = rows[y];
    }
    if (!spread) return wet;
  }
}

Area blob(const Area& seed, int size, const Area& room, Dice& dice) {
  Area patch;
  // A cell is listed once for each neighbour in the patch, so hollows fill before spikes grow.
  auto edge = (seed & room).points();
  while (size > 0 && !edge.empty()) {
    std::swap(dice.pick(edge), edge.back());
    const Point cell = edge.back();
    edge.pop_back();
    if (patch.has(cell)) continue;
    patch.add(cell);
    --size;
    for (const Point step : sideways) {
      if (room.has(cell + step) && !patch.has(cell + step)) edge.push_back(cell + step);
    }
  }
  return patch;
}

Area reach(Area from, std::span<const Area> timelines) {
  size_t fruitless = 0;
  for (size_t at = 0; fruitless < timelines.size(); at = (at + 1) % timelines.size()) {
    const Area& open = timelines[at];
    const Area next = (from & open).grown() & (open - from);
    fruitless = next.empty() ? fruitless + 1 : 1;
    from |= next.flooded(open - from);
  }
  return from;
}

}  // namespace labyrinth::floors
