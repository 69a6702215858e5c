#include "game/cycle/clock.hpp"
#include "game/cycle/galthea.hpp"
#include "game/cycle/passenger.hpp"
#include "game/doors/chart.hpp"
#include "game/tower/beginning.hpp"
#include "game/wilds/region.hpp"

namespace labyrinth {
namespace {

const DeckFiles keepsakes{
    {"props/props.json", R"([{"name": "relic", "tags": "relic", "bound": true, "browsable": false},
       {"name": "crown", "count": 1, "browsable": false},
       {"name": "egg", "browsable": false, "on_cycle": "It hatches.\n* [Name it]\n  Gerald.\n  -> END"}])"},
    {"venues/annex.json", R"({"name": "Annex", "channel": "edge"})"},
    {"quests/quest.json", R"({"name": "Stroll", "stages": [{"text": "Come.", "venue": "edge"},
       {"text": "Wait.", "venue": "edge", "until": "false"}]})"}};

/// Everything that a cycle's seed decides, in a few words.
std::vector<std::string> lie_of_the_world(Galthea& world) {
  std::vector<std::string> lie;
  world.with([&](Transaction& tx) {
    lie = {climbing::present_plans(tx), ""};
    const Land land = land_of(tx);
    for (int x = 2; x < 12; ++x) lie.back() += to_json(land.site_of({x, x}));
  });
  return lie;
}

TEST(Turning, TakesWhatItSaysAndNoMore) {
  Galthea world(stormy_decks(keepsakes));
  world.play("ada", {"look", "door 1", "home"});
  world.play("host", {"grant ada relic", "grant ada egg", "grant ada crown", "teleport ada edge"});
  world.play("ada", {"trek", "drop crown", "dig 1 0 -1"});
  EXPECT_EQ(world.data("ada", "quests")["quests"].size(), 1U);
  EXPECT_NE(world.code("host", "grant host crown"), "ok");
  const auto before = lie_of_the_world(world);
  world.turn();

  const Reply first = world.send("ada", "quests");
  EXPECT_THAT(text_of(first), HasSubstr("The world has turned"));
  EXPECT_THAT(text_of(first), HasSubstr("It hatches."));
  EXPECT_EQ(first.data["quests"].size(), 0U);
  EXPECT_THAT(text_of(world.press("ada", first.actions.at(0))), HasSubstr("Gerald."));
  EXPECT_EQ(world.venue("ada"), "home");
  EXPECT_THAT(world.carried("ada"),
              testing::AllOf(testing::Contains("egg"), Not(testing::Contains("relic"))));
  EXPECT_EQ(world.code("host", "grant host crown"), "ok") << "what lay in the Wilds is in the pool";
  EXPECT_EQ(world.stock("ada", "earth"), 1);
  const auto after = lie_of_the_world(world);
  EXPECT_NE(before[0], after[0]);
  EXPECT_NE(before[1], after[1]);
  world.with([&](Transaction& tx) {
    EXPECT_EQ(tx.count(Region::by_era, "0", 1), 0U);
    for (const auto& [room, doors] : tx.get<Chart>(account_named(tx, "ada")->id).rooms)
      EXPECT_EQ(std::ranges::count(doors, DoorEnd{}), std::ssize(doors)) << room.text;
  });
}

TEST(Turning, SurvivesARestartAfterEveryStepAndCatchesThoseWhoActEarly) {
  constexpr int crowd = 25;
  Galthea world(stormy_decks());
  for (int number = 0; number < crowd; ++number) world.play(fmt::format("p{}", number), {"look"});
  world.play("p7", {"trek"});
  world.wait(world.time_left());
  const auto behind = [&] {
    size_t count = 0;
    world.with([&](Transaction& tx) {
      count = tx.query(turning::Passenger::by_cycle, {},
                       {.limit = 100, .until = turning::Passenger::order_of(2)})
                  .size();
    });
    return count;
  };
  ASSERT_EQ(behind(), crowd + 1U);
  const Reply early = world.send("p7", "step north");
  EXPECT_THAT(text_of(early), HasSubstr("you will have to do again"));
  EXPECT_EQ(early.data["venue"], Value("home"));
  for (int step = 0; step < 30; ++step) {
    world.restart();
    world.wait(std::chrono::milliseconds(10));
  }
  EXPECT_EQ(behind(), 0U);
  for (int number = 0; number < crowd; ++number) {
    const std::string told = world.text(fmt::format("p{}", number), "look");
    EXPECT_EQ(told.contains("The world has turned"), number != 7);
    EXPECT_EQ(told.find("The world has turned"), told.rfind("The world has turned"));
  }
}

TEST(Turning, TheSameSeedAndOtherDeedsGiveAnotherWorld) {
  const auto decks = stormy_decks();
  const auto next_world = [&](const std::vector<std::string>& deeds) {
    Galthea world(decks, "same");
    world.play("ada", deeds);
    world.turn();
    return lie_of_the_world(world);
  };
  const auto idle = next_world({"look"});
  const auto written = next_world({"jot I was here."});
  const auto explored = next_world({"trek", "explore"});
  EXPECT_EQ(idle, next_world({"look", "me"}));
  EXPECT_EQ(explored, next_world({"trek", "explore"}));
  for (size_t part = 0; part < idle.size(); ++part)
    EXPECT_EQ((std::set{idle[part], written[part], explored[part]}).size(), 3U);
}

TEST(Turning, LandFirstSeenLateIsScarred) {
  const auto decks = stormy_decks();
  Galthea early(decks);
  Galthea late(decks);
  late.wait(late.time_left() - std::chrono::days(3));
  early.play("ada", {"trek"});
  late.play("ada", {"trek"});
  EXPECT_FALSE(early.perceived("ada").contains("blank-ground"));
  EXPECT_TRUE(late.perceived("ada").contains("blank-ground"));
}

}  // namespace
}  // namespace labyrinth
