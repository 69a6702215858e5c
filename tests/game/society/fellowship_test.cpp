#include "game/society/parish.hpp"
#include "game/tower/climb.hpp"

namespace labyrinth::society {
namespace {

TEST(Parties, FollowTheLeadersDoorsButNotWhileAway) {
  Parish world;
  EXPECT_EQ(world.code("bo", "follow ada"), "no_invitation");
  world.play("ada", {"party bo", "party cy"});
  world.click("bo", world.send("bo", "look"), "Follow ada");
  world.play("cy", {"follow ada"});
  world.wait(11min);
  world.send("bo", "look");
  EXPECT_THAT(world.text("ada", "door 1"), HasSubstr("cy is not ready"));
  EXPECT_NE(world.venue("ada"), "green");
  EXPECT_EQ(world.venue("bo"), world.venue("ada"));
  EXPECT_EQ(world.venue("cy"), "green");
  world.click("cy", world.send("cy", "look"), "Catch up with ada");
  EXPECT_EQ(world.venue("cy"), world.venue("ada"));
  world.play("ada", {"dismiss cy"});
  EXPECT_EQ(world.data("bo", "party")["party"].as<Value::Array>()->size(), 2U);
  world.slay("ada");
  EXPECT_EQ(world.code("bo", "unfollow"), "no_party");
}

TEST(Parties, SetOutTogetherFromTheirOwnHomes) {
  Parish world(DeckFiles{{"venues/more.json", R"({"name": "Porch", "channel": "home"})"}});
  world.play("ada", {"party bo", "home"});
  world.play("bo", {"follow ada", "follow"});
  world.play("ada", {"door 1"});
  EXPECT_EQ(world.venue("bo"), "porch");
}

TEST(Parties, LendAHandInAFightAtNoRisk) {
  Parish world(
      DeckFiles{{"creatures/c.json",
                 R"({"name": "ox", "health": 60, "attack": {"damage": 1}, "venues": "lane"})"}});
  world.play("ada", {"party bo"});
  world.play("bo", {"follow ada"});
  world.move("bo", "lane");
  world.move("ada", "lane");
  world.send("ada", "fight");
  EXPECT_THAT(to_json(world.view("ada")["vigor"]), HasSubstr("Bo's help"));
  EXPECT_EQ(world.view("bo")["vigor"]["health"], world.view("bo")["vigor"]["max"]);
  world.move("bo", "green");
  EXPECT_THAT(to_json(world.view("ada")["vigor"]), Not(HasSubstr("Bo's help")));
}

TEST(Parties, ClimbOneTower) {
  TestWorld world(shipped_decks());
  for (const std::string name : {"ada", "bo", "cy"}) {
    world.send(name, "look");
    world.send("host", "teleport " + name + " the-tower-gate");
    world.send(name, "leave");
  }
  world.send("ada", "party bo");
  world.send("bo", "follow ada");
  ASSERT_EQ(world.code("ada", "climb"), "ok");
  arrange(world.engine(), [](Transaction& tx) {
    const auto* follower = climbing::active_climber(tx, id_named(tx, "bo"));
    ASSERT_TRUE(follower);
    EXPECT_EQ(follower->climb, climbing::active_climber(tx, id_named(tx, "ada"))->climb);
    EXPECT_FALSE(climbing::active_climber(tx, id_named(tx, "cy")));
  });
  EXPECT_EQ(world.code("bo", "explore"), "ok");
}

TEST(Guilds, AreFoundedJoinedLedAndOutliveTheirFounder) {
  Parish world;
  EXPECT_EQ(world.code("ada", "found The Spoons"), "too_poor");
  for (const auto* name : {"ada", "cy"}) world.enrich(name, 20);
  EXPECT_EQ(world.code("ada", "found ???"), "bad_name");
  world.play("ada", {"found The Spoons", "motto Stir.", "enlist bo"});
  EXPECT_EQ(world.coins("ada"), 0);
  EXPECT_EQ(world.code("cy", "found the  spoons"), "name_taken");
  EXPECT_EQ(world.code("cy", "enrol the spoons"), "no_invitation");
  world.click("bo", world.send("bo", "look"), "Join The Spoons");
  EXPECT_EQ(world.code("bo", "expel ada"), "not_master");

  world.move("bo", "chapel");
  world.play("ada", {"rally To me!"});
  EXPECT_THAT(world.text("bo", "warp green"), HasSubstr("ada calls to the guild: “To me!”"));
  EXPECT_EQ(world.venue("bo"), "green");
  EXPECT_THAT(world.text("cy", "up bo"), Not(HasSubstr("To me!")));
  EXPECT_EQ(world.send("cy", "guild").fields.back().value, "The Spoons: 1");

  world.play("ada", {"enlist cy", "resign"});
  EXPECT_EQ(world.code("cy", "enrol"), "no_invitation");
  world.play("bo", {"motto Fold.", "resign"});
  EXPECT_EQ(world.code("cy", "guild the spoons"), "unknown_guild");
}

}  // namespace
}  // namespace labyrinth::society
