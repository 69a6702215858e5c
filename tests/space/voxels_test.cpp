#include "space/voxels.hpp"

#include <gtest/gtest.h>

#include "base/dice.hpp"

namespace labyrinth {
namespace {

using namespace std::string_literals;

Voxels empty_box(Cell size) {
  return Voxels(size, {{}, {true, true}, {true, false}});
}

}  // namespace

TEST(Voxels, AreAirOutsideTheBoxAndThePalette) {
  Voxels voxels = empty_box({4, 4, 4});
  voxels.set({4, 0, 0}, 1);
  voxels.set({0, 0, 0}, 3);
  EXPECT_EQ(voxels, empty_box({4, 4, 4}));
  voxels.set({1, 2, 2}, 2);
  EXPECT_EQ(voxels.at({1, 2, 2}), 2);
  EXPECT_EQ(voxels.at({-1, 2, 2}), 0);
  EXPECT_EQ(voxels.top({1, 2}), 3);
  EXPECT_EQ(voxels.top({9, 9}), 0);
  EXPECT_EQ(empty_box({-1, 9999, 1}).size(), (Cell{0, 512, 1}));
}

TEST(Voxels, KeepTheirStoredFormat) {
  Voxels voxels = empty_box({16, 16, 16});
  EXPECT_EQ(voxels.pack_chunk({}), "");
  voxels.set({0, 0, 0}, 1);
  voxels.set({0, 1, 0}, 2);
  voxels.set({0, 0, 1}, 1);
  EXPECT_EQ(voxels.pack_chunk({}),
            "\x01"
            "\x01\x01"
            "\x00\x0f"
            "\x02\x01"
            "\x00\xef\x01"
            "\x01\x01"
            "\x00\xff\x1d"s);
}

TEST(Voxels, SurvivePackingChunkByChunk) {
  Dice dice = Dice::seeded("chunks");
  for (int round = 0; round < 20; ++round) {
    const Cell size{dice.between(1, 40), dice.between(1, 33), dice.between(1, 18)};
    Voxels voxels = empty_box(size);
    Voxels copy = empty_box(size);
    copy.set({}, 2);
    for (int left = dice.below(600); left > 0; --left) {
      voxels.set({dice.below(size.x), dice.below(size.y), dice.below(size.z)},
                 static_cast<uint8_t>(left % 3));
    }
    for (const Cell chunk : voxels.chunks())
      ASSERT_TRUE(copy.unpack_chunk(chunk, voxels.pack_chunk(chunk)));
    ASSERT_EQ(copy, voxels) << "round " << round;
  }
}

TEST(Voxels, RefuseADamagedChunkUntouched) {
  Voxels voxels = empty_box({8, 8, 8});
  voxels.set({}, 1);
  const Voxels before = voxels;
  const std::pair<std::string, std::string> cases[] = {
      {"\x02\x00\x80\x20"s, "format 2"}, {"\x01"s, "holds 0 of"},
      {"\x01\x00"s, "middle of a run"},  {"\x01\x00\x80"s, "middle of a run"},
      {"\x01\x00\x00"s, "run of 0"},     {"\x01\x00\x81\x20"s, "run of 4097"},
      {"\x01\x07\x80\x20"s, "block 7"},  {"\x01\x02\x80\x20"s, "outside the place"}};
  for (const auto& [packed, cause] : cases) {
    const auto result = voxels.unpack_chunk({}, packed);
    ASSERT_FALSE(result) << cause;
    EXPECT_TRUE(result.error().message.contains(cause)) << result.error().message;
    EXPECT_EQ(voxels, before);
  }
  EXPECT_FALSE(voxels.unpack_chunk({1, 0, 0}, ""));
}

}  // namespace labyrinth
