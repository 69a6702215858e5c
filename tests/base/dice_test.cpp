#include "base/dice.hpp"

#include <gtest/gtest.h>

namespace labyrinth {
namespace {

TEST(Dice, AStreamResumesFromItsCount) {
  Dice first(hash_of("key"));
  first.next();
  Dice resumed(hash_of("key"), first.rolled());
  EXPECT_EQ(first.next(), resumed.next());
  EXPECT_NE(Dice(hash_of("key")).next(), Dice(hash_of("other")).next());
}

TEST(Dice, DrawsFollowTheirWeights) {
  auto dice = Dice::seeded("weights");
  const std::array weights{1.0, 0.0, 3.0, -2.0};
  std::array<int, 4> drawn{};
  for (int draw = 0; draw < 4000; ++draw) ++drawn.at(dice.weighted(weights).value());
  EXPECT_NEAR(drawn[0], 1000, 110);
  EXPECT_EQ(drawn[0] + drawn[2], 4000);
  EXPECT_EQ(dice.weighted(std::array{0.0}), std::nullopt);
}

}  // namespace
}  // namespace labyrinth
