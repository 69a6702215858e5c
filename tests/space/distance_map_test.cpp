#include "space/distance_map.hpp"

#include <gtest/gtest.h>

#include <map>

#include "space/grids.hpp"

namespace labyrinth {
namespace {

std::map<Point, int> naive_distances(const BitGrid& walkable, std::vector<Point> queue) {
  std::map<Point, int> steps;
  for (const Point source : queue) steps[source] = 0;
  for (size_t i = 0; i < queue.size(); ++i) {
    for (const Direction direction : all_directions) {
      const Point next = queue[i] + offset_of(direction);
      if (walkable.get(next) && steps.emplace(next, steps[queue[i]] + 1).second)
        queue.push_back(next);
    }
  }
  return steps;
}

}  // namespace

TEST(DistanceMap, EqualsANaiveSearch) {
  Dice dice = Dice::seeded("distances");
  DistanceMap map;
  for (int round = 0; round < 40; ++round) {
    const int width = dice.between(1, 70);
    const BitGrid walkable = random_grid(dice, width, dice.between(1, 14), 100 - 2 * round);
    std::vector<Point> sources(dice.between(1, 4));
    for (Point& source : sources) source = random_point(dice, walkable);
    map.measure(walkable, sources);
    std::map<Point, int> measured;
    for (int y = -1; y <= walkable.height(); ++y) {
      for (int x = -1; x <= width; ++x) {
        if (const auto steps = map.at({x, y})) measured[{x, y}] = *steps;
      }
    }
    ASSERT_EQ(measured, naive_distances(walkable, sources)) << "round " << round;
  }
}

TEST(DistanceMap, ReachesNothingFromOutside) {
  EXPECT_FALSE(DistanceMap(grid_of({"...", "..."}, '.'), Point{9, 9}).at({0, 0}));
}

}  // namespace labyrinth
