#include <cmath>

#include "game/support/test_world.hpp"

namespace labyrinth {
namespace {

constexpr int draws = 2000;

/// Each of 2,000 fresh agents sends the line once, and every outcome's share must be within four
/// standard errors of its exact probability.
void expect_odds(DeckFiles files, const std::string& line, std::string (*outcome)(const Value&),
                 const std::map<std::string, double>& odds) {
  // Small rooms, and one each, keep the draws quick.
  files.try_emplace("venues/venues.json",
                    R"({"name": "Hall", "personal": true, "doors": 0, "layout": {"rows": ["@"]}})");
  TestWorld world(files);
  std::map<std::string, int> counts;
  for (int draw = 0; draw < draws; ++draw)
    ++counts[outcome(world.data(fmt::format("p{}", draw), line))];
  EXPECT_EQ(counts.size(), odds.size());
  for (const auto& [name, chance] : odds) {
    const double errors =
        (counts[name] - chance * draws) / std::sqrt(draws * chance * (1 - chance));
    EXPECT_LT(std::abs(errors), 4) << name << " came " << counts[name] << " times";
    testing::Test::RecordProperty(name, fmt::format("{} for {:.0f}: {:+.2f} standard errors",
                                                    counts[name], chance * draws, errors));
  }
}

TEST(Odds, BrowseRollsOnceForScenesAndThenForOneProp) {
  // Under 20 both scenes pass, from 20 to 50 one does, and the other half goes to the props.
  expect_odds(
      {{"scenes/a.json", scene_json("rare", "A.", R"("discovery": 20)")},
       {"scenes/b.json", scene_json("common", "B.", R"("discovery": 50, "venue": "venue:hall")")},
       {"props/a.json",
        R"([{"name": "oar", "discovery": 40}, {"name": "hat", "venue": "hall"}, {"name": "gone", "count": 0}])"}},
      "browse",
      [](const Value& data) {
        return std::string(data["scene"]["id"].text()).append(data["prop"]["card"].text());
      },
      {{"rare", 0.1}, {"common", 0.4}, {"oar", 0.1}, {"hat", 0.25}, {"", 0.15}});
}

TEST(Odds, ADoorRollsOnceAndThenDrawsByWeight) {
  // Under 20 both pass and split three to one, from 20 to 60 only the attic, and then neither.
  const std::string shape = R"("personal": true, "doors": 1, "layout": {"rows": ["@1"]})";
  expect_odds({{"venues/venues.json", fmt::format(R"([{{"name": "Hall", "default": true, {0}}},
                   {{"name": "Attic", "channel": "hall", "discovery": 60, {0}}},
                   {{"name": "Roof", "channel": "hall", "discovery": 20, "weight": 3, {0}}}])",
                                                  shape)}},
              "explore", [](const Value& data) { return std::string(data["venue"].text()); },
              {{"roof", 0.15}, {"attic", 0.45}, {"hall", 0.4}});
}

}  // namespace
}  // namespace labyrinth
