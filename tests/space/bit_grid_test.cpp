#include <gtest/gtest.h>

#include "space/grids.hpp"

namespace labyrinth {

TEST(BitGrid, SetsClearsAndMerges) {
  BitGrid grid(70, 2);
  grid.set({69, 1});
  grid.set({70, 0});
  grid.set({-1, 0});
  grid.set({5, 0});
  grid.set({5, 0}, false);
  grid |= grid_of({"#..", "...", "###"}, '#');
  EXPECT_EQ(grid.points(), (std::vector<Point>{{0, 0}, {69, 1}}));
  BitGrid same_size(70, 2);
  same_size.set({64, 0});
  grid |= same_size;
  EXPECT_EQ(grid.count(), 3);
}

TEST(BitGrid, KeepsItsStoredFormat) {
  EXPECT_EQ(grid_of({"#..", ".#.", "..#"}, '#').to_bytes(), "\x11\x01");
  EXPECT_EQ(BitGrid::from_bytes(3, 3, "\x11").error().message,
            "A grid of 3 by 3 takes 2 bytes, not 1.");
  EXPECT_FALSE(BitGrid::from_bytes(-1, 0, ""));
  Dice dice = Dice::seeded("bits");
  for (const int width : {0, 1, 7, 63, 64, 65, 130}) {
    const BitGrid grid = random_grid(dice, width, 5, 50);
    EXPECT_EQ(BitGrid::from_bytes(width, 5, grid.to_bytes()).value(), grid) << width;
    std::string one_by_one((static_cast<size_t>(width) * 5 + 7) / 8, 0);
    for (const auto [x, y] : grid.points()) {
      const int bit = y * width + x;
      one_by_one[bit / 8] = static_cast<char>(one_by_one[bit / 8] | 1 << bit % 8);
    }
    EXPECT_EQ(grid.to_bytes(), one_by_one) << width;
  }
}

}  // namespace labyrinth
