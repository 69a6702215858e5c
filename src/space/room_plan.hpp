#pragma once

#include <string>
#include <vector>

#include "base/dice.hpp"
#include "base/reflect.hpp"

namespace labyrinth {

/// With their walls: 9x7 to 11x9, 13x9 to 17x11, 21x13 to 27x19, and 33x21 to 41x29.
enum class RoomSize { tiny, small, large, vast };
LABYRINTH_ENUM(RoomSize, tiny, small, large, vast)

/// `open` is a garden or a yard, whose wall may well be drawn as a hedge.
enum class RoomShape { any, hall, round, cave, open };
LABYRINTH_ENUM(RoomShape, any, hall, round, cave, open)

struct RoomWish {
  RoomSize size = RoomSize::small;
  RoomShape shape = RoomShape::any;
  int doors = 3;  ///< Clamped to between 0 and 9.
  bool water = false;
};
LABYRINTH_FIELDS(RoomWish, size, shape, doors, water)

/// Draws a room as rows of equal length, north first.
///
///     ' ' nothing    '#' wall    '.' floor    ',' a second floor, such as a rug or a path
///     '~' water      'o' pillar  '*' a light  'a' and 'b' furnishings
///     '@' where one arrives      '1' to '9' doors, set in the outer wall
///
/// Every floor cell and door can be reached from '@' over '.' and ',' alone, without diagonal
/// steps, so water, lights and furnishings may be solid or not.
std::vector<std::string> plan_room(const RoomWish& wish, Dice& dice);

}  // namespace labyrinth
