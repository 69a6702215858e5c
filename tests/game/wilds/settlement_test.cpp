#include "game/wilds/settlement.hpp"

#include "game/wilds/blocks.hpp"
#include "game/wilds/earthworks.hpp"
#include "game/wilds/outing.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;
using testing::Contains;

int64_t figure(Outing& world, std::string_view name) {
  return *world.data("wren", "settlement")["settlement"][name].as<int64_t>();
}

const Agent& wren(Transaction& tx) {
  return tx.get<Agent>(account_named(tx, "wren")->id);
}

/// Only the record, as days touch no voxel.
Settlement& hamlet(Transaction& tx, const char* name, int crops, const char* neighbour) {
  return tx.put(Settlement{.id = PlaceId(name),
                           .name = name,
                           .people = 12,
                           .has = {.beds = 6, .crops = crops},
                           .neighbours = {{PlaceId(neighbour), neighbour}}});
}

TEST(SettlementOdds, OneGivenHousesAndFarmsOutgrowsItsUntouchedTwin) {
  for (int seed = 1; seed <= (is_long_run() ? 10 : 1); ++seed) {
    Outing helped(std::to_string(seed));
    Outing twin(std::to_string(seed));
    helped.play("wren", {"trek", "gather wood", "gather wood", "gather wood", "gather straw",
                         "gather earth", "explore"});
    twin.play("wren", {"trek", "explore"});
    ASSERT_EQ(helped.data("wren", "settlement"), twin.data("wren", "settlement"));
    EXPECT_THAT(helped.text("wren", "stamp hut"), HasSubstr("has room for more people"));
    helped.play("wren", {"stamp hut", "stamp farm", "stamp farm"});
    helped.wait(40h);
    twin.wait(40h);
    EXPECT_GE(figure(helped, "people"), figure(twin, "people") + 4) << seed;
  }
}

TEST(Settlements, CountsOnlyRoofedBedsAndBuildsForItself) {
  Outing world;
  world.play("wren", {"trek", "gather wood", "explore"});
  const auto room = figure(world, "room");
  world.play("wren", {"place box-bed 0 1 0"});
  EXPECT_EQ(figure(world, "room"), room);
  world.play("wren", {"place shingles 0 1 3"});
  EXPECT_EQ(figure(world, "room"), room + 2);

  Tract before;
  world.with([&](Transaction& tx) { before = load_window(tx, wren(tx)); });
  world.play("wren", {"home"});
  world.restart();
  world.wait(100h);
  world.play("wren", {"trek"});
  world.with(
      [&](Transaction& tx) { EXPECT_GT(differences(before, load_window(tx, wren(tx))), 40); });
  EXPECT_EQ(figure(world, "day"), 100);
}

TEST(Settlements, LosesItsPeopleAndRoofsWhenItsFieldsAreDugUp) {
  Outing world;
  world.play("wren", {"trek", "explore"});
  const auto people = figure(world, "people");
  const auto room = figure(world, "room");
  world.with([&](Transaction& tx) {
    Earthworks works(tx);
    const auto& region = tx.get<Region>(wren(tx).place);
    for (int at = 0; at < region_side * region_side; ++at) {
      const Cell cell{at % region_side, at / region_side, region.site.centre.z};
      const BlockCard* block = known_block(tx.cards(), works.block_at(region.id, cell));
      if (block && block->has_tag("crop")) works.set(region.id, cell, {});
    }
    works.finish();
    tx.open<Settlement>(region.id).goods = 0;
  });
  EXPECT_THAT(world.text("wren", "settlement"), HasSubstr("farm"));
  world.wait(14h);
  world.play("wren", {"step s"});
  EXPECT_LT(figure(world, "people"), people - 4);
  EXPECT_LT(figure(world, "room"), room);
}

TEST(Settlements, BuysFoodIfItCanAndFeudsIfItSteals) {
  Outing world;
  world.engine().run_now([&](Transaction& tx) {
    Settlement& poor = hamlet(tx, "Poor", 0, "Rich");
    Settlement& rich = hamlet(tx, "Rich", 100, "Poor");
    rich.food = 60;
    poor.goods = 50;
    live_a_day(tx, poor);
    EXPECT_THAT(poor.news, Contains("A cart of food has come from Rich."));
    EXPECT_EQ(poor.food + rich.food, 60);
    EXPECT_GT(rich.goods, 0);

    for (int day = 0; day < 30 && !rich.neighbours[0].is_feuding(); ++day) {
      rich.food = 20;
      poor.food = 0;
      poor.people = 12;
      live_a_day(tx, poor);
    }
    EXPECT_THAT(rich.news, Contains("There is a feud with Poor."));

    poor.has.crops = 100;
    for (int day = 0; day < 60; ++day) live_a_day(tx, day % 2 == 0 ? poor : rich);
    EXPECT_FALSE(rich.neighbours[0].is_feuding());
    return refuse("undone", "These have no regions.");
  });
}

}  // namespace
}  // namespace labyrinth
