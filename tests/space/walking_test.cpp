#include "space/walking.hpp"

#include <gtest/gtest.h>

#include <map>

#include "space/grids.hpp"

namespace labyrinth {
namespace {

/// Each digit is the height of a solid column.
Voxels terrain(const Drawing& heights) {
  Voxels voxels({static_cast<int>(heights[0].size()), static_cast<int>(heights.size()), 9},
                {{}, {true, true}});
  for (int y = 0; y < voxels.size().y; ++y) {
    for (int x = 0; x < voxels.size().x; ++x) {
      for (int z = 0; z < heights[y][x] - '0'; ++z) voxels.set({x, y, z}, 1);
    }
  }
  return voxels;
}

std::optional<size_t> fewest_steps(const Voxels& voxels, Cell from, Point to) {
  std::map<Cell, size_t> steps{{from, 0}};
  std::vector<Cell> queue{from};
  for (size_t i = 0; i < queue.size(); ++i) {
    const Cell cell = queue[i];
    if (cell.point() == to) return steps[cell];
    for (const Direction direction : all_directions) {
      const auto next = step(voxels, cell, direction);
      if (next && steps.emplace(*next, steps[cell] + 1).second) queue.push_back(*next);
    }
  }
  return std::nullopt;
}

}  // namespace

TEST(Walking, ClimbsOneAndDropsThree) {
  const Voxels voxels = terrain({"12451", "00000"});
  EXPECT_EQ(step(voxels, {0, 0, 1}, Direction::east), (Cell{1, 0, 2}));
  EXPECT_FALSE(step(voxels, {1, 0, 2}, Direction::east));
  EXPECT_FALSE(step(voxels, {3, 0, 5}, Direction::east));
  EXPECT_FALSE(step(voxels, {0, 0, 1}, Direction::south));
  EXPECT_FALSE(step(voxels, {0, 0, 1}, Direction::west));
  EXPECT_EQ(step(terrain({"41"}), {0, 0, 4}, Direction::east), (Cell{1, 0, 1}));
}

TEST(Walking, NeedsHeadroom) {
  Voxels voxels = terrain({"12"});
  voxels.set({0, 0, 3}, 1);
  EXPECT_FALSE(step(voxels, {0, 0, 1}, Direction::east));
  EXPECT_FALSE(step(voxels, {1, 0, 2}, Direction::west));
  EXPECT_EQ(footing(voxels, {0, 0}), (Cell{0, 0, 1}));
  voxels.set({0, 0, 2}, 1);
  EXPECT_FALSE(can_stand(voxels, {0, 0, 1}));
  EXPECT_EQ(footing(voxels, {0, 0}), (Cell{0, 0, 4}));
}

TEST(Walking, CutsCorners) {
  EXPECT_EQ(step(terrain({"19", "91"}), {0, 0, 1}, Direction::southeast), (Cell{1, 1, 1}));
}

TEST(Walking, KeepsNearTheStraightLine) {
  const Voxels voxels = terrain(Drawing(4, "1111111"));
  EXPECT_EQ(find_path(voxels, {0, 0, 1}, {6, 2}),
            (std::vector<Cell>{{1, 0, 1}, {2, 1, 1}, {3, 1, 1}, {4, 1, 1}, {5, 2, 1}, {6, 2, 1}}));
  EXPECT_EQ(find_path(voxels, {0, 0, 1}, {0, 0}), std::vector<Cell>{});
  EXPECT_FALSE(find_path(voxels, {0, 0, 1}, {7, 0}));
}

TEST(Walking, KeepsToWhatItMayEnter) {
  const Voxels voxels = terrain({"111", "111"});
  EXPECT_EQ(find_path(voxels, {0, 0, 1}, {2, 0}, [](Point point) { return point != Point{1, 0}; }),
            (std::vector<Cell>{{1, 1, 1}, {2, 0, 1}}));
  EXPECT_FALSE(find_path(voxels, {0, 0, 1}, {2, 0}, [](Point point) { return point.x != 1; }));
}

TEST(Walking, FindsPathsAsShortAsANaiveSearch) {
  Dice dice = Dice::seeded("paths");
  int found = 0;
  for (int round = 0; round < 100; ++round) {
    Drawing heights(10, std::string(10, '1'));
    for (auto& row : heights) {
      for (char& height : row) height = dice.pick(std::string_view("11122359"));
    }
    const Voxels voxels = terrain(heights);
    Cell at = *footing(voxels, {dice.below(10), dice.below(10)});
    const Point to{dice.below(10), dice.below(10)};
    const auto path = find_path(voxels, at, to);
    ASSERT_EQ(path ? std::optional(path->size()) : std::nullopt, fewest_steps(voxels, at, to));
    if (!path) continue;
    ++found;
    for (const Cell next : *path) {
      ASSERT_EQ(step(voxels, at, direction_to(at.point(), next.point())), next);
      at = next;
    }
    EXPECT_EQ(at.point(), to);
  }
  EXPECT_GT(found, 30);
}

}  // namespace labyrinth
