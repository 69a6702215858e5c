#include "game/wilds/wildlife.hpp"

#include "game/combat/lairs.hpp"
#include "game/combat/skirmish.hpp"
#include "game/wilds/outing.hpp"
#include "game/wilds/wanderer.hpp"

namespace labyrinth {
namespace {

Point point_in(const Value& entry) {
  return {static_cast<int>(*entry["x"].as<int64_t>()), static_cast<int>(*entry["y"].as<int64_t>())};
}

/// Leaves one creature of this kind at the trailhead, just east of Wren.
void loose_beside_wren(Outing& world, const std::string& kind) {
  world.with([&](Transaction& tx) {
    const auto& agent = tx.get<Agent>(account_named(tx, "wren")->id);
    tx.erase<Fray>(channel_of(agent.place));
    tx.erase<Vigor>(agent.id);
    place_creature(tx, agent.place, *tx.cards().find<CreatureCard>(CardId(kind)),
                   agent.position.point() + Point{1, 0});
  });
}

TEST(Wildlife, TheTrailheadHasOnlyPeacefulCreaturesAndShowsEachOnce) {
  Outing world;
  world.play("wren", {"trek"});
  world.with([&](Transaction& tx) {
    const Fray* fray = fray_in(tx, region_id(tx, {}));
    ASSERT_TRUE(fray);
    for (const Actor& actor : fray->creatures)
      EXPECT_TRUE(tx.cards().find<CreatureCard>(actor.card)->peaceful);
  });
  loose_beside_wren(world, "woolgatherer");
  const Value view = world.view("wren");
  const auto& creatures = *view["creatures"].as<Value::Object>();
  ASSERT_EQ(creatures.size(), 1U);
  EXPECT_EQ(point_in(creatures.front().value),
            point_in(view["agents"].as<Value::Object>()->front().value) + (Point{1, 0}));
}

TEST(Wildlife, AWalkAmongCreaturesCountsFromTheWindow) {
  Outing world;
  world.play("wren", {"trek"});
  loose_beside_wren(world, "lamplighter-snail");
  const Point start = point_in(world.data("wren", "look")["wilds"]);
  const Point origin = point_in(world.view("wren")["place"]["origin"]);
  ASSERT_NE(origin, Point{});
  const Point goal = start + Point{-3, 0};
  const Value walked =
      world.data("wren", fmt::format("walk {} {}", goal.x - origin.x, goal.y - origin.y));
  EXPECT_FALSE(walked["health"].is_null()) << "the walk should have taken turns";
  EXPECT_EQ(point_in(world.data("wren", "look")["wilds"]), goal);
  EXPECT_EQ(point_in(walked["position"]), goal - point_in(world.view("wren")["place"]["origin"]));
}

TEST(WildlifeOdds, EveryCreatureHasACountryAndANewcomerSurvivesAttackingIt) {
  Outing world;
  world.play("wren", {"trek"});
  std::set<std::string> kinds;
  world.with([&](Transaction& tx) {
    for (const auto* biome : tx.cards().all<BiomeCard>()) {
      for (const auto& id : biome->creatures) kinds.insert(id.text);
    }
    EXPECT_EQ(kinds.size(), tx.cards().all<CreatureCard>().size());
  });
  EXPECT_GE(kinds.size(), 12U);
  for (const auto& kind : kinds) {
    world.play("wren", {"trek trailhead"});
    loose_beside_wren(world, kind);
    bool came_to_blows = false;
    for (int turn = 0; turn < 4 && !came_to_blows; ++turn)
      came_to_blows = to_json(world.send("wren", "attack 1").data["effects"]).contains("hit");
    world.send("wren", "fight");
    EXPECT_TRUE(came_to_blows) << kind;
    ASSERT_EQ(world.data("wren", "me")["alive"], Value(true)) << kind;
    loose_beside_wren(world, "woolgatherer");
  }
}

TEST(Wildlife, AHunterFollowsOverTheBorderOfARegionWithItsWounds) {
  Outing world;
  world.play("wren", {"trek"});
  bool crossed = false;
  // Somewhere along the border the ground allows a step over it.
  for (int y = 8; y < 40 && !crossed; ++y) {
    world.with([&](Transaction& tx) {
      auto& agent = tx.open<Agent>(account_named(tx, "wren")->id);
      move_outdoors(tx, agent, {corner_of({1, 0}).x - 1, y, agent.position.z});
      tx.erase<Fray>(channel_of(agent.place));
      place_creature(tx, agent.place, *tx.cards().find<CreatureCard>(CardId("woolgatherer")),
                     agent.position.point() - Point{2, 0}, Mood::hunting);
      Actor& hunter = tx.open<Fray>(channel_of(agent.place)).creatures.front();
      hunter.ally = false;
      hunter.wounds = 1;
    });
    crossed = world.code("wren", "step e") == "ok";
  }
  ASSERT_TRUE(crossed);
  world.with([&](Transaction& tx) {
    EXPECT_FALSE(fray_in(tx, region_id(tx, {})));
    const Fray* ahead = fray_in(tx, region_id(tx, {1, 0}));
    ASSERT_TRUE(ahead);
    EXPECT_EQ(ahead->creatures.back().card, CardId("woolgatherer"));
    EXPECT_EQ(ahead->creatures.back().wounds, 1);
  });
  EXPECT_THAT(world.text("wren", "foes"), HasSubstr("oolgatherer"));
}

}  // namespace
}  // namespace labyrinth
