#include "base/merge_patch.hpp"
#include "game/wilds/outing.hpp"
#include "game/wilds/wanderer.hpp"

namespace labyrinth {
namespace {

using testing::Contains;

TEST(Roaming, OneButtonGoesOutFindsPeopleAndComesBack) {
  Outing world;
  EXPECT_THAT(to_json(world.send("wren", "look").actions), HasSubstr("Go out into the Wilds"));
  EXPECT_EQ(world.send("wren", "trek").title, "The Last Gate");
  const Reply village = world.send("wren", "explore");
  EXPECT_EQ(village.data["wilds"]["site"].text(), "settlement");
  EXPECT_THAT(world.text("wren", "settlement"), HasSubstr("We need a house"));

  std::set<std::string> seen{to_json(village.data["wilds"]["region"])};
  for (int press = 0; press < (is_long_run() ? 300 : 2); ++press) {
    const Reply reply = world.send("wren", "explore");
    EXPECT_TRUE(reply.ok && seen.insert(to_json(reply.data["wilds"]["region"])).second);
    if (press == 1) {
      world.play("wren", {"trek edge"});
      EXPECT_EQ(world.venue("wren"), "edge");
      EXPECT_EQ(world.data("wren", "trek")["wilds"], reply.data["wilds"]);
      EXPECT_EQ(world.data("wren", "trek " + *village.title)["wilds"], village.data["wilds"]);
    }
  }
}

TEST(Roaming, NobodyIsStrandedInAPitOfTheirOwnDigging) {
  Outing world;
  world.play("wren", {"trek", "box air 0 0 -3 0 0 -1"});
  EXPECT_EQ(world.code("wren", "step e"), "blocked");
  world.play("wren", {"home", "trek"});
  EXPECT_EQ(world.code("wren", "step e"), "blocked");
  EXPECT_THAT(world.text("wren", "explore"), HasSubstr("you scramble"));
  world.play("wren", {"step s"});
}

TEST(Roaming, TheWindowFollowsAndShowsThoseInTheNextRegion) {
  Outing world;
  world.play("wren", {"trek"});
  world.play("moss", {"trek"});
  const auto move = [&](std::string_view name, int x) {
    world.with([&](Transaction& tx) {
      move_outdoors(tx, tx.open<Agent>(account_named(tx, name)->id), {x, 32, 47});
    });
  };
  move("wren", -2);
  move("moss", 3);
  const Value view = world.view("wren");
  EXPECT_EQ(view["place"]["origin"]["x"], Value(-48));
  std::map<std::string, Value> xs;
  for (const auto& [id, agent] : *view["agents"].as<Value::Object>())
    xs[std::string(agent["name"].text())] = agent["x"];
  EXPECT_EQ(xs["wren"], Value(46));
  EXPECT_EQ(xs["moss"], Value(51));

  const Value walked = world.data("wren", "walk 51 32");
  EXPECT_EQ(walked["position"]["x"], Value(35));
  EXPECT_EQ(world.data("wren", "look")["wilds"]["x"], Value(3));
}

TEST(Roaming, NoWayLeadsToTheEndsOfTheIntegers) {
  Outing world;
  world.play("wren", {"trek"});
  EXPECT_EQ(world.code("wren", "walk -2147483648 2147483647"), "blocked");
}

TEST(Roaming, AClosedRoomAndWhoeverIsInItAreHiddenFromOutside) {
  Outing world;
  world.play("wren", {"trek", "gather wood", "stamp hut 0 4 0"});
  world.play("moss", {"trek"});
  EXPECT_THAT(world.perceived("moss"), Contains("shingles"));
  world.play("wren", {"box air -2 2 1 2 2 1", "line oak-planks -2 2 1 2 2 1", "dig -2 4 1",
                      "place oak-planks -2 4 1", "dig 2 4 1", "place oak-planks 2 4 1"});
  EXPECT_THAT(world.perceived("moss"), Not(Contains("box-bed")));
  EXPECT_THAT(world.perceived("moss"), Not(Contains("world-bottom")));

  const size_t in_sight = world.view("moss")["agents"].size();
  world.with([&](Transaction& tx) {
    auto& wren = tx.open<Agent>(account_named(tx, "wren")->id);
    move_outdoors(tx, wren, shifted(whereabouts(tx, wren), {0, 4}));
  });
  EXPECT_THAT(world.perceived("wren"), Contains("box-bed"));
  EXPECT_EQ(world.view("moss")["agents"].size(), in_sight - 1);
}

TEST(Roaming, AnEditChangesOnlyItsOwnRowsOfTheOverheadView) {
  Outing world;
  world.play("wren", {"trek"});
  world.play("moss", {"trek"});
  const Value before = world.view("moss");
  world.play("wren", {"dig -1 1 -1"});
  const Value patch = parse_json(merge_patch(to_json(before), to_json(world.view("moss")))).value();
  EXPECT_EQ(patch["terrain"]["rows"].size(), 1);
  EXPECT_LT(to_json(patch).size(), 1000);
}

TEST(Parties, FollowTheirLeaderIntoAcrossAndOutOfTheWildsOrCatchUp) {
  Outing world;
  const auto where = [&](std::string_view name) { return world.data(name, "look")["wilds"]; };
  const auto expect_together = [&] {
    ASSERT_FALSE(where("wren").is_null());
    for (const auto* axis : {"x", "y"})
      EXPECT_LE(std::abs(*where("wren")[axis].as<int64_t>() - *where("pip")[axis].as<int64_t>()),
                1);
  };
  world.play("pip", {"look"});
  world.play("wren", {"party pip"});
  EXPECT_THAT(world.text("pip", "look"), HasSubstr("wren has asked you along"));
  world.play("pip", {"follow"});
  for (const auto* line : {"trek", "explore"}) {
    world.play("wren", {line});
    expect_together();
  }
  world.play("pip", {"home"});
  const Reply behind = world.send("pip", "look");
  ASSERT_EQ(behind.actions.at(0).label, "Catch up with wren");
  world.press("pip", behind.actions.at(0));
  expect_together();
  world.play("wren", {"trek edge"});
  EXPECT_EQ(world.venue("pip"), "edge");
}

}  // namespace
}  // namespace labyrinth
