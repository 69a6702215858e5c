#include "game/support/test_world.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

const DeckFiles cupboard{{"props/all.json", R"([
  {"name": "oar", "count": 2, "attack": 2, "weight": 1.8},
  {"name": "tin spoon", "attack": 1, "weight": 0.05, "browsable": false},
  {"name": "wooden spoon", "browsable": false},
  {"name": "sword", "attack": 6, "weight": 0.07, "browsable": false},
  {"name": "anvil", "weight": 500, "browsable": false},
  {"name": "watch", "bound": true, "browsable": false},
  {"name": "bun", "consumed": true, "on_use": "Currants.", "browsable": false}])"}};

struct Props : testing::Test {
  void give(std::string_view card) {
    world.send("ada", "me");
    EXPECT_EQ(world.code("host", fmt::format("grant ada {}", card)), "ok");
  }

  TestWorld world{cupboard};
};

TEST_F(Props, CountBindsBrowsingAndGranting) {
  for (const auto* name : {"ada", "bo"})
    EXPECT_EQ(world.data(name, "browse")["prop"]["card"], "oar");
  EXPECT_EQ(world.data("cy", "browse")["found"], "nothing");
  EXPECT_EQ(world.code("host", "grant cy oar"), "none_left");
}

TEST_F(Props, ADroppedOneStaysForAnotherToFind) {
  give("tin spoon");
  const Value id = world.data("ada", "props")["props"].at(0)["id"];
  EXPECT_EQ(world.code("ada", "drop the SPOON"), "ok");
  world.restart();
  EXPECT_EQ(world.data("bo", "venue")["props"].at(0)["id"], id);
  EXPECT_EQ(world.data("bo", "browse")["prop"]["id"], id);
  EXPECT_EQ(world.code("ada", "take spoon"), "unknown_prop");
}

TEST_F(Props, TheGroundKeepsOneForSevenDays) {
  give("oar");
  world.send("ada", "drop oar");
  world.wait(6 * 24h);
  world.send("ada", "take");
  world.send("ada", "drop oar");
  world.wait(7 * 24h - 1s);
  EXPECT_EQ(world.data("ada", "venue")["props"].size(), 1U);
  world.wait(1s);
  EXPECT_EQ(world.data("ada", "venue")["props"].size(), 0U);
}

TEST_F(Props, AnAbsentHolderIsToldAndKeepsAMemento) {
  for (const auto* card : {"oar", "oar", "sword"}) give(card);
  world.wait(5 * 24h);
  world.send("ada", "look");
  world.wait(7 * 24h - 1s);
  EXPECT_EQ(world.code("host", "grant host oar"), "none_left");
  world.wait(1s);
  EXPECT_EQ(world.code("host", "grant host oar"), "ok");
  EXPECT_THAT(world.send("ada", "me").text.front(), HasSubstr("While you were away, the oar"));
  EXPECT_THAT(world.carried("ada"), ElementsAre("", "", "sword"));
  EXPECT_THAT(to_json(world.data("ada", "props")), HasSubstr("memento of an oar"));
}

TEST_F(Props, TheBestIsUsedUnlessThePlayerSaysOtherwise) {
  const auto attack = [&] { return world.data("ada", "me")["attack"]; };
  give("tin spoon");
  give("sword");
  EXPECT_EQ(attack(), 6);
  world.send("ada", "wear spoon");
  EXPECT_EQ(attack(), 1);
  world.send("ada", "remove spoon");
  EXPECT_EQ(attack(), 6);
  world.send("ada", "remove sword");
  EXPECT_EQ(attack(), 0);
  EXPECT_EQ(world.code("ada", "remove sword"), "not_worn");
}

TEST_F(Props, AreDescribedInWordsFromTheirNumbers) {
  give("tin spoon");
  EXPECT_THAT(world.text("ada", "look spoon"),
              HasSubstr("It weighs next to nothing and could just about bruise."));
  give("sword");
  EXPECT_THAT(world.text("ada", "look at sword"),
              HasSubstr("Heavier than your tin spoon, and far more dangerous."));
  EXPECT_THAT(world.text("ada", "look sword"), Not(HasSubstr("6")));

  TestWorld frank(cupboard, {{"reveal_numbers", "true"}});
  EXPECT_THAT(frank.text("ada", "browse"), HasSubstr("Attack 2, defense 0, 1.8 kg"));
}

TEST_F(Props, RefusalsNameTheCause) {
  for (const auto* card : {"anvil", "watch", "tin spoon", "wooden spoon"}) give(card);
  EXPECT_EQ(world.code("ada", "take anvil"), "too_heavy");
  EXPECT_EQ(world.code("ada", "drop watch"), "bound");
  EXPECT_EQ(world.code("ada", "wear watch"), "not_wearable");
  EXPECT_EQ(world.code("ada", "drop spoon"), "ambiguous");
  EXPECT_THAT(world.text("ada", "drop wtach"), HasSubstr("Did you mean \"watch\"?"));
}

TEST_F(Props, UsingOneRunsItsScriptAndMayUseItUp) {
  give("bun");
  EXPECT_THAT(world.text("ada", "use bun"), HasSubstr("Currants."));
  EXPECT_THAT(world.carried("ada"), IsEmpty());
}

TEST_F(Props, OneWhoseDeckIsAwayIsInertAndRevives) {
  give("sword");
  world.restart(DeckFiles{});
  EXPECT_EQ(world.data("ada", "me")["attack"], 0);
  EXPECT_EQ(world.data("ada", "props")["props"].at(0)["name"], "sealed parcel");
  world.restart(cupboard);
  EXPECT_EQ(world.data("ada", "me")["attack"], 6);
}

TEST_F(Props, ABoundOneComesOnceAndStaysBoundWhileItsDeckIsAway) {
  give("watch");
  EXPECT_EQ(world.code("host", "grant ada watch"), "none_left");
  world.restart(DeckFiles{});
  EXPECT_EQ(world.code("ada", "drop parcel"), "bound");
}

TEST_F(Props, AFullFloorGivesUpItsOldestUnlimitedProp) {
  give("oar");
  world.send("ada", "drop oar");
  world.wait(1s);
  for (int anvil = 0; anvil < 201; ++anvil) world.send("host", "grant ada anvil");
  const Value floor = world.data("ada", "venue")["props"];
  EXPECT_EQ(floor.size(), 200U);
  EXPECT_EQ(floor.at(0)["card"], "oar");
}

}  // namespace
}  // namespace labyrinth
