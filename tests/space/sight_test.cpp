#include "space/sight.hpp"

#include <gtest/gtest.h>

#include <map>

#include "space/grids.hpp"

namespace labyrinth {
namespace {

/// The drawing with all that is hidden from its '@' blanked out.
Drawing view_of(Drawing drawing, int radius) {
  const BitGrid seen = sight(grid_of(drawing, '#'), grid_of(drawing, '@').points()[0], radius);
  for (int y = 0; y < seen.height(); ++y) {
    for (int x = 0; x < seen.width(); ++x) {
      if (!seen.get({x, y})) drawing[y][x] = ' ';
    }
  }
  return drawing;
}

bool is_in_range(Point offset, int radius) {
  return offset.x * offset.x + offset.y * offset.y <= radius * radius + radius;
}

}  // namespace

TEST(Sight, StopsAtWalls) {
  EXPECT_EQ(view_of({"#######..", "#@....#..", "#.....#..", "#######.."}, 20),
            (Drawing{"#######  ", "#@....#  ", "#.....#  ", "#######  "}));
}

TEST(Sight, LeavesAWideningShadowBehindAPillar) {
  EXPECT_EQ(view_of({".......", ".......", "@.#....", ".......", "......."}, 20),
            (Drawing{".......", ".....  ", "@.#    ", ".....  ", "......."}));
}

TEST(Sight, ReachesADisc) {
  EXPECT_EQ(view_of({"......", "......", "..@...", "......", "......"}, 2),
            (Drawing{" ...  ", "..... ", "..@.. ", "..... ", " ...  "}));
  const BitGrid open(9, 9);
  EXPECT_EQ(sight(open, {4, 4}, 0).count(), 1);
  EXPECT_EQ(sight(open, {0, 0}, std::numeric_limits<int>::max()).count(), 81);
  EXPECT_EQ(sight(open, {-1, 4}, 5).count(), 0);
}

TEST(Sight, IsSymmetric) {
  Dice dice = Dice::seeded("symmetry");
  for (int round = 0; round < 12; ++round) {
    const BitGrid opaque = random_grid(dice, 16, 13, 4 * (round + 1));
    const int radius = dice.between(4, 18);
    std::map<Point, BitGrid> views;
    for (int i = 0; i < 16 * 13; ++i) {
      const Point point{i % 16, i / 16};
      if (!opaque.get(point)) views[point] = sight(opaque, point, radius);
    }
    int one_sided = 0;
    for (const auto& [one, from_one] : views) {
      for (const auto& [other, from_other] : views)
        one_sided += from_one.get(other) != from_other.get(one);
    }
    EXPECT_EQ(one_sided, 0) << "round " << round;
  }
}

TEST(Sight, ShowsTheWallsAroundSeenFloorAndNothingOutOfRange) {
  Dice dice = Dice::seeded("walls");
  const BitGrid opaque = random_grid(dice, 140, 30, 25);
  BitGrid seen;
  for (int round = 0; round < 300; ++round) {
    const Point from = random_point(dice, opaque);
    const int radius = dice.between(1, 14);
    sight(opaque, from, radius, seen);
    for (const Point point : seen.points()) {
      ASSERT_TRUE(is_in_range(point - from, radius));
      if (opaque.get(point)) continue;
      for (const Direction direction : all_directions) {
        const Point next = point + offset_of(direction);
        ASSERT_TRUE(!opaque.get(next) || !is_in_range(next - from, radius) || seen.get(next));
      }
    }
  }
}

TEST(Sight, PassesThroughGlass) {
  Voxels voxels({3, 1, 2}, {{}, {.solid = true, .opaque = true}, {.solid = true}});
  voxels.set({0, 0, 1}, 1);
  voxels.set({1, 0, 1}, 2);
  voxels.set({2, 0, 0}, 1);
  EXPECT_EQ(opaque_at(voxels, 1), grid_of({"#.."}, '#'));
}

}  // namespace labyrinth
