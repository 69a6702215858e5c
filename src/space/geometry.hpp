#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string_view>

#include "base/reflect.hpp"

namespace labyrinth {

/// A position seen from above: x grows to the east and y to the south.
struct Point {
  int x = 0;
  int y = 0;

  auto operator<=>(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};
LABYRINTH_FIELDS(Point, x, y)

/// The position of a voxel; z grows upwards.
struct Cell {
  int x = 0;
  int y = 0;
  int z = 0;

  auto operator<=>(const Cell&) const = default;
  constexpr Point point() const { return {x, y}; }
};
LABYRINTH_FIELDS(Cell, x, y, z)

enum class Direction { north, northeast, east, southeast, south, southwest, west, northwest };
LABYRINTH_ENUM(Direction, north, northeast, east, southeast, south, southwest, west, northwest)

/// Clockwise from north.
inline constexpr std::array all_directions{
    Direction::north, Direction::northeast, Direction::east, Direction::southeast,
    Direction::south, Direction::southwest, Direction::west, Direction::northwest};

constexpr Point offset_of(Direction direction) {
  constexpr std::array<Point, 8> offsets{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  return offsets[static_cast<size_t>(direction)];
}

/// Reads `ne`, `northeast`, `north-east` or `north east`, in any case.
std::optional<Direction> parse_direction(std::string_view text);

/// The nearest of the eight bearings; north if the points are the same.
Direction direction_to(Point from, Point to);

/// In king's moves.
int distance(Point from, Point to);

}  // namespace labyrinth
