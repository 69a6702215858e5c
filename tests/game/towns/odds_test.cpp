#include <cmath>

#include "game/towns/support.hpp"

namespace labyrinth {
namespace {

/// Four roomsets, each of a dead end and a passage.
DeckFiles four_roomsets() {
  std::vector<std::string> venues{R"({"name": "Hall", "doors": 1, "layout": {"rows": ["@1"]}})"};
  std::vector<std::string> roomsets;
  for (const char set : std::string("abcd")) {
    roomsets.push_back(fmt::format(R"({{"name": "{0}", "starter": true, "token": "{0}"}})", set));
    for (const int doors : {1, 2}) {
      venues.push_back(fmt::format(
          R"({{"name": "{0}{1}", "roomset": "{0}", "doors": {1}, "layout": {{"rows": ["1@2"]}}}})",
          set, doors));
    }
  }
  return {{"venues/venues.json", json_list(venues)},
          {"roomsets/sets.json", json_list(roomsets)},
          {"props/props.json",
           R"([{"name": "a"}, {"name": "b"}, {"name": "c"}, {"name": "d"}, {"name": "plug"}])"},
          {"charms/charms.json",
           R"json({"name": "Plug", "prop": "plug", "weight": "if(room_doors == 1, 4, 1)"})json"}};
}

/// Opens the first door of fresh shuffles. Each letter's share of the rooms' names must be within
/// four standard errors of its probability.
void expect_first_doors(const std::string& carried, const std::map<char, double>& odds) {
  const int draws = is_long_run() ? 5000 : 400;
  TestWorld world(four_roomsets(), {{"pace", "0"}});
  world.send("host", "grant host " + carried);
  std::map<char, int> counts;
  for (int draw = 0; draw < draws; ++draw) {
    const Value room = world.data("host", "door 1")["venue"];
    for (const char letter : room.text()) ++counts[letter];
    for (const auto* line : {"door 1", "shuffle"}) ASSERT_EQ(world.code("host", line), "ok");
  }
  for (const auto& [letter, chance] : odds) {
    const double errors =
        (counts[letter] - chance * draws) / std::sqrt(draws * chance * (1 - chance));
    EXPECT_LT(std::abs(errors), 4) << letter << " came " << counts[letter] << " times";
    testing::Test::RecordProperty(fmt::format("share_{}", letter),
                                  fmt::format("{} of {}", counts[letter], draws));
  }
}

TEST(ShuffleOdds, FourEqualRoomsetsGiveAQuarterEach) {
  expect_first_doors("nothing", {{'a', 0.25}, {'b', 0.25}, {'c', 0.25}, {'d', 0.25}, {'1', 0.5}});
}

TEST(ShuffleOdds, ATokenDoublesItsRoomsetsWeight) {
  expect_first_doors("c", {{'a', 0.2}, {'b', 0.2}, {'c', 0.4}, {'d', 0.2}});
}

TEST(ShuffleOdds, ACharmAttractsDeadEnds) {
  expect_first_doors("plug", {{'a', 0.25}, {'1', 0.8}});
}

}  // namespace
}  // namespace labyrinth
