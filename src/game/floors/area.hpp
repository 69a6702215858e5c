#pragma once

#include <span>

#include "base/dice.hpp"
#include "game/floors/tower_card.hpp"
#include "space/geometry.hpp"

namespace labyrinth::floors {

inline constexpr std::array<Point, 4> sideways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// A set of a floor's cells. Unlike a BitGrid it is a plain value with one word to a row, so that
/// the generator can afford to test the whole floor after each thing that it adds.
class Area {
 public:
  static constexpr int width = Storey::widest, height = Storey::tallest;

  static Area of(Point point) { return box(point, 1, 1); }
  static Area box(Point corner, int columns, int rows);

  bool has(Point point) const { return fits(point) && (rows_[point.y] >> point.x & 1U) != 0; }
  void add(Point point) {
    if (fits(point)) rows_[point.y] |= uint64_t{1} << point.x;
  }

  Area& operator|=(const Area& other);
  Area& operator&=(const Area& other);
  Area& operator-=(const Area& other);
  friend Area operator|(Area left, const Area& right) { return left |= right; }
  friend Area operator&(Area left, const Area& right) { return left &= right; }
  friend Area operator-(Area left, const Area& right) { return left -= right; }
  bool operator==(const Area&) const = default;

  bool empty() const { return !meets(*this); }
  bool meets(const Area& other) const;
  int count() const;
  std::vector<Point> points() const;

  /// The corners of the smallest box round it.
  std::pair<Point, Point> bounds() const;

  /// Any one cell. It is not empty.
  Point pick(Dice& dice) const;

  /// Cells that leave the grid are lost.
  Area moved(Point by) const;

  /// With all within so many steps.
  Area grown(int steps = 1) const;

  /// With the four neighbours of each cell.
  Area widened() const;

  /// Only the cells whose eight neighbours it also has.
  Area shrunk() const;

  /// What can be walked to from these cells, within `open`.
  Area flooded(const Area& open) const;

 private:
  static bool fits(Point point) {
    return point.x >= 0 && point.x < width && point.y >= 0 && point.y < height;
  }

  uint64_t rows_[height] = {};
};

/// A ragged patch of up to `size` cells of `room`, spreading from `seed`.
Area blob(const Area& seed, int size, const Area& room, Dice& dice);

/// What can be reached by walking and shifting, given the open cells of each timeline.
Area reach(Area from, std::span<const Area> timelines);

}  // namespace labyrinth::floors
