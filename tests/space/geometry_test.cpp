#include "space/geometry.hpp"

#include <gtest/gtest.h>

namespace labyrinth {

TEST(Geometry, ReadsDirectionsAsPeopleTypeThem) {
  for (const char* text : {"ne", "NE", "northeast", "North-East", " north east "}) {
    EXPECT_EQ(parse_direction(text), Direction::northeast) << text;
  }
  EXPECT_EQ(parse_direction("w"), Direction::west);
  for (const char* text : {"", "-", "up", "nn", "\xff"})
    EXPECT_FALSE(parse_direction(text)) << text;
}

TEST(Geometry, FindsTheNearestBearing) {
  for (const Direction direction : all_directions) {
    EXPECT_EQ(direction_to({3, 4}, Point{3, 4} + offset_of(direction)), direction);
  }
  EXPECT_EQ(direction_to({0, 0}, {10, -4}), Direction::east);
  EXPECT_EQ(direction_to({0, 0}, {10, -5}), Direction::northeast);
  EXPECT_EQ(direction_to({1, 1}, {1, 1}), Direction::north);
}

TEST(Geometry, CountsKingsMoves) {
  constexpr int most = std::numeric_limits<int>::max();
  EXPECT_EQ(distance(Point{1, 1}, Point{4, -6}), 7);
  EXPECT_EQ(distance(Point{-most, 0}, Point{most, 0}), most);
}

}  // namespace labyrinth
