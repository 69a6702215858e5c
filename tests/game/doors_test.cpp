#include "base/text.hpp"
#include "game/support/test_world.hpp"

namespace labyrinth {
namespace {

DeckFiles venues(std::string_view cards) {
  return {{"venues/venues.json", fmt::format("[{}]", cards)}};
}

/// A hall with one door, and a roomset whose rooms have these numbers of doors.
DeckFiles roomset(const std::vector<int>& doors) {
  std::vector<std::string> cards{R"({"name": "Hall", "default": true, "doors": 1})"};
  for (const int count : doors) {
    cards.push_back(
        fmt::format(R"({{"name": "R{}", "roomset": "set", "doors": {}, "tags": "tiny"}})",
                    cards.size(), count));
  }
  return venues(join(cards, ","));
}

TEST(Doors, AreFixedBothWaysOnFirstUseAndArePersonal) {
  TestWorld world(roomset({3, 3, 3, 3, 3, 3}));
  std::set<std::string> firsts;
  for (const auto* name : {"a", "b", "c", "d", "e", "f"}) {
    EXPECT_TRUE(world.data(name, "venue")["doors"].at(0)["to"].is_null());
    const Value room = world.data(name, "door 1");
    EXPECT_EQ(room["doors"].at(0)["to"], "hall");
    world.restart();
    EXPECT_EQ(world.data(name, "door 1")["doors"].at(0)["to"], room["venue"]);
    EXPECT_EQ(world.data(name, "door 1")["venue"], room["venue"]);
    EXPECT_EQ(world.data(name, "me")["breath"]["free"], 199) << "known doors are free";
    firsts.emplace(room["venue"].text());
  }
  EXPECT_GT(firsts.size(), 1U);
  EXPECT_EQ(world.code("a", "door 0"), "no_such_door");
  EXPECT_EQ(world.code("a", "door 4"), "no_such_door");
}

TEST(Doors, NeverRunOutWhileARoomIsUnplaced) {
  TestWorld world(roomset({1, 1, 1, 1, 2, 2, 3}));
  for (int player = 0; player < 12; ++player) {
    std::set<std::string> found;
    for (int room = 0; room < 7; ++room)
      found.emplace(world.data(fmt::format("p{}", player), "explore")["venue"].text());
    EXPECT_EQ(found.size(), 7U);
    EXPECT_FALSE(found.contains("hall"));
  }
}

TEST(Doors, AFailedRollLandsInTheDefaultVenueAndLeavesTheDoorUnknown) {
  TestWorld world(
      venues(R"({"name": "Hall", "default": true}, {"name": "The Attic", "channel": "hall"},
                            {"name": "Roof", "channel": "the-attic", "discovery": 0})"));
  world.send("ada", "door 1");
  EXPECT_EQ(world.data("ada", "door 2")["venue"], "hall");
  EXPECT_TRUE(world.data("ada", "door 1")["doors"].at(1)["to"].is_null());
}

TEST(Doors, WithNoCandidateOneJoinsAnotherOrStaysShutForFree) {
  TestWorld world(venues(
      R"({"name": "Hall", "default": true}, {"name": "Attic", "channel": "hall", "doors": 2, "role": "owl"})"));
  EXPECT_THAT(world.text("ada", "door 1"), HasSubstr("new role: owl"));
  EXPECT_EQ(world.data("ada", "door 2")["venue"], "hall");
  EXPECT_EQ(std::ranges::count(world.send("ada", "venue").actions, "Attic", &Action::label), 1);
  const Value hall = world.data("ada", "venue")["doors"];
  EXPECT_EQ(world.code("ada", hall.at(1)["to"].is_null() ? "door 2" : "door 3"), "door_shut");
  EXPECT_THAT(world.text("ada", "explore"), HasSubstr("No door"));
  EXPECT_EQ(world.data("ada", "me")["breath"]["free"], 198);
}

TEST(Doors, ObeyConditionsAndChatChannels) {
  TestWorld world(venues(
      R"({"name": "Hall", "default": true, "doors": 9}, {"name": "Lobby", "channel": "general"},
                            {"name": "Vault", "channel": "hall", "when": "visited(lobby) and depth == 0"})"));
  EXPECT_EQ(world.code("ada", "door 1"), "door_shut");
  EXPECT_EQ(world.send("ada", Command{.line = "door 1", .channel = "General"}).data["venue"],
            "lobby");
  world.send("ada", "home");
  EXPECT_EQ(world.data("ada", "door 2")["venue"], "vault");
}

TEST(Doors, ARoomWhoseDeckIsAwayStillLeadsBack) {
  TestWorld world(roomset({2}));
  world.send("ada", "explore");
  world.restart(roomset({}));
  EXPECT_EQ(world.send("ada", "look").title, "A Forgotten Place");
  for (const auto* venue : {"hall", "r1"}) EXPECT_EQ(world.data("ada", "door 1")["venue"], venue);
  world.restart(roomset({2}));
  EXPECT_EQ(world.send("ada", "look").title, "R1");
}

TEST(Home, IsEachAgentsOwn) {
  TestWorld world(venues(
      R"({"name": "Hall", "default": true}, {"name": "Nest", "tags": "home", "personal": true})"));
  world.send("bo", "home");
  const Value nest = world.data("ada", "home");
  EXPECT_EQ(nest["venue"], "nest");
  EXPECT_EQ(nest["agents"].size(), 1U);
}

TEST(Doors, HomeKeepsOneEvenIfTheBirthplaceHasSomeToSpare) {
  TestWorld world(
      venues(R"({"name": "Hall", "default": true, "doors": 1}, {"name": "Cot", "tags": "start"},
                            {"name": "A", "roomset": "set", "doors": 1}, {"name": "B", "roomset": "set", "doors": 1})"));
  world.send("ada", "home");
  const Value first = world.data("ada", "explore")["venue"];
  EXPECT_EQ(world.data("ada", "explore")["venue"], first == "a" ? "b" : "a");
}

TEST(Doors, DepthIsThatOfTheDoorWhereverExploringStarts) {
  TestWorld world(venues(
      R"({"name": "Hall", "default": true, "doors": 1}, {"name": "Stair", "roomset": "set", "when": "depth == 0"},
                            {"name": "Crypt", "roomset": "set", "when": "depth > 0"})"));
  for (const auto* line : {"explore", "home"}) world.send("ada", line);
  EXPECT_EQ(world.data("ada", "explore")["venue"], "crypt");
}

TEST(Doors, AnIslandMadeAfterATeleportCanBeFoundAgain) {
  TestWorld world(venues(
      R"({"name": "Hall", "default": true}, {"name": "Attic", "channel": "hall"}, {"name": "Roof", "channel": "attic"})"));
  world.send("host", "teleport host attic");
  EXPECT_EQ(world.data("host", "explore")["venue"], "roof");
  world.send("host", "home");
  EXPECT_EQ(world.data("host", "explore")["doors"].at(0)["to"], "roof");
}

TEST(Speech, IsNotLostByLeaving) {
  TestWorld world(roomset({2}));
  world.send("ada", "look");
  world.send("bo", "say wait");
  EXPECT_EQ(world.send("ada", "door 1").text.front(), "bo says, “wait”");
}

}  // namespace
}  // namespace labyrinth
