#include "space/room_plan.hpp"

#include <algorithm>

#include "space/room_sketch.hpp"

namespace labyrinth {
namespace {

constexpr int most_doors = 9;

/// How far the floor reaches from the centre.
Point draw_reach(RoomSize size, Dice& dice) {
  switch (size) {
    case RoomSize::tiny:
      return {dice.between(3, 4), dice.between(2, 3)};
    case RoomSize::large:
      return {dice.between(9, 12), dice.between(5, 8)};
    case RoomSize::vast:
      return {dice.between(15, 19), dice.between(9, 13)};
    default:
      return {dice.between(5, 7), dice.between(3, 4)};
  }
}

}  // namespace

std::vector<std::string> plan_room(const RoomWish& wish, Dice& dice) {
  using enum RoomShape;
  RoomWish settled = wish;
  if (wish.shape == any)
    settled.shape = dice.pick(std::array{hall, hall, hall, round, round, cave, open});

  RoomSketch room(draw_reach(wish.size, dice), settled.shape != cave);
  outline_room(room, settled.shape, dice);
  const auto doorsteps = hang_doors(room, std::clamp(wish.doors, 0, most_doors), dice);
  furnish_room(room, settled, doorsteps, dice);
  return room.rows();
}

}  // namespace labyrinth
