#include "space/room_plan.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "space/grids.hpp"

namespace labyrinth {
namespace {

char tile_at(const Drawing& plan, Point point) {
  if (point.y < 0 || point.y >= std::ssize(plan)) return ' ';
  return point.x < 0 || point.x >= std::ssize(plan[0]) ? ' ' : plan[point.y][point.x];
}

/// Marks with '!' all that can be walked to, going into doors but not through them.
void walk_everywhere(Drawing& plan, Point point) {
  const char tile = tile_at(plan, point);
  if (!std::string_view("@.,123456789").contains(tile)) return;
  plan[point.y][point.x] = '!';
  if (tile >= '1' && tile <= '9') return;
  for (const Point way : {Point{0, 1}, Point{1, 0}, Point{0, -1}, Point{-1, 0}})
    walk_everywhere(plan, point + way);
}

void expect_enclosed(const Drawing& plan) {
  for (int y = 0; y < std::ssize(plan); ++y) {
    ASSERT_EQ(plan[y].size(), plan[0].size());
    for (int x = 0; x < std::ssize(plan[0]); ++x) {
      const char tile = plan[y][x];
      if (tile == ' ' || tile == '#') continue;
      const bool touches_outside = std::ranges::any_of(all_directions, [&](Direction direction) {
        return tile_at(plan, Point{x, y} + offset_of(direction)) == ' ';
      });
      ASSERT_EQ(touches_outside, tile >= '1' && tile <= '9') << x << "," << y;
    }
  }
}

void expect_as_wished(Drawing plan, const RoomWish& wish) {
  constexpr Point least[] = {{9, 7}, {13, 9}, {21, 13}, {33, 21}};
  constexpr Point most[] = {{11, 9}, {17, 11}, {27, 19}, {41, 29}};
  const auto size = static_cast<size_t>(wish.size);
  const std::string text = "\n" + join(plan, "\n");
  SCOPED_TRACE(text);
  EXPECT_TRUE(std::ssize(plan[0]) >= least[size].x && std::ssize(plan[0]) <= most[size].x);
  EXPECT_TRUE(std::ssize(plan) >= least[size].y && std::ssize(plan) <= most[size].y);
  for (int door = 1; door <= 9; ++door) {
    EXPECT_EQ(std::ranges::count(text, '0' + door), door <= wish.doors ? 1 : 0);
  }
  EXPECT_EQ(text.contains('~'), wish.water);
  EXPECT_TRUE(text.contains('*'));
  expect_enclosed(plan);
  ASSERT_EQ(std::ranges::count(text, '@'), 1);
  walk_everywhere(plan, grid_of(plan, '@').points()[0]);
  EXPECT_EQ(join(plan, "").find_first_not_of("! #~oab*"), std::string::npos);
}

}  // namespace

TEST(RoomPlan, GrantsEveryWishAndCanBeWalked) {
  using enum RoomSize;
  using enum RoomShape;
  Dice dice = Dice::seeded("rooms");
  for (const auto& [size, rooms] : {std::pair{tiny, 100}, {small, 40}, {large, 10}, {vast, 4}}) {
    for (const RoomShape shape : {any, hall, round, cave, open}) {
      for (int room = 0; room < rooms && !HasFailure(); ++room) {
        const RoomWish wish{size, shape, 9 - room % 10, dice.chance(50)};
        expect_as_wished(plan_room(wish, dice), wish);
      }
    }
  }
}

TEST(RoomPlan, DependsOnTheDiceAlone) {
  std::set<Drawing> plans;
  for (int seed = 0; seed < 30; ++seed) {
    Dice dice = Dice::seeded(std::to_string(seed));
    Dice same = dice;
    const Drawing plan = plan_room({}, dice);
    EXPECT_EQ(plan, plan_room({}, same));
    plans.insert(plan);
  }
  EXPECT_GE(plans.size(), 28U);
}

TEST(RoomPlan, ClampsTheNumberOfDoors) {
  Dice dice = Dice::seeded("doors");
  expect_as_wished(plan_room({.doors = 50}, dice), {.doors = 9});
  expect_as_wished(plan_room({.doors = -1}, dice), {.doors = 0});
}

}  // namespace labyrinth
