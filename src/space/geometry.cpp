#include "space/geometry.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"

namespace labyrinth {

std::optional<Direction> parse_direction(std::string_view text) {
  constexpr std::array<std::string_view, 8> initials{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
  std::string word = fold(text);
  std::erase_if(word, [](char each) { return each == ' ' || each == '-' || each == '_'; });
  for (const Direction direction : all_directions) {
    if (word == initials[static_cast<size_t>(direction)] || word == name_of_choice(direction)) {
      return direction;
    }
  }
  return std::nullopt;
}

Direction direction_to(Point from, Point to) {
  const int64_t east = int64_t{to.x} - from.x;
  const int64_t south = int64_t{to.y} - from.y;
  // An axis counts unless the bearing is within 22.5 degrees of the other; 408/985 is the tangent.
  const auto along = [](int64_t axis, int64_t other) {
    if (std::abs(axis) * 985 <= std::abs(other) * 408) return 0;
    return axis < 0 ? -1 : 1;
  };
  const Point offset{along(east, south), along(south, east)};
  for (const Direction direction : all_directions) {
    if (offset_of(direction) == offset) return direction;
  }
  return Direction::north;
}

int distance(Point from, Point to) {
  const int64_t moves =
      std::max(std::abs(int64_t{to.x} - from.x), std::abs(int64_t{to.y} - from.y));
  return static_cast<int>(std::min<int64_t>(moves, std::numeric_limits<int>::max()));
}

}  // namespace labyrinth
