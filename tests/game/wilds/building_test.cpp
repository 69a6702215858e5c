#include "game/wilds/blocks.hpp"
#include "game/wilds/builder.hpp"
#include "game/wilds/outing.hpp"

namespace labyrinth {
namespace {

Tract around_trailhead(Outing& world) {
  Tract tract;
  world.with([&](Transaction& tx) { tract = load_tract(tx, {}, {region_side, region_side}); });
  return tract;
}

/// In the trailhead's region and in the builders' stocks together.
Materials all_materials(Outing& world, const std::vector<std::string>& builders) {
  const Tract tract = around_trailhead(world);
  std::array<int, 256> counts{};
  for (int* count = counts.data(); const uint8_t index : tract.voxels.indices()) ++count[index];
  Materials total;
  world.with([&](Transaction& tx) {
    total.clear();
    for (size_t at = 0; at < tract.palette.size(); ++at)
      total[material_of(known_block(tx.cards(), tract.palette[at].block))] += counts.at(at);
    for (const auto& name : builders) {
      for (const auto& [material, amount] : builder_of(tx, account_named(tx, name)->id).stock)
        total[material] += amount;
    }
  });
  total.erase("");
  return total;
}

TEST(Building, DigsAndPlacesAtHomeButNotInSharedRooms) {
  Outing world;
  EXPECT_EQ(world.code("wren", "dig 1 0 -1"), "cannot_build");
  world.play("wren", {"home"});
  EXPECT_EQ(world.code("wren", "place boardwalk 0 1 0"), "needs_materials");
  EXPECT_EQ(world.code("wren", "dig 0 0 -1"), "in_the_way");
  EXPECT_EQ(world.code("wren", "place wood 0 1 -2"), "out_of_bounds");
  EXPECT_EQ(world.code("wren", "dig 0 99999999 0"), "out_of_reach");
  EXPECT_TRUE(world.data("wren", "dig 1 1 -1")["block"].is_null());
  EXPECT_EQ(world.data("wren", "place wood 0 1 0")["block"].text(), "oak-planks");
  EXPECT_EQ(world.block("wren", "0 1 0"), "oak-planks");
  world.play("wren", {"undo", "undo"});
  EXPECT_EQ(world.block("wren", "1 1 -1"), "boardwalk");
  EXPECT_EQ(world.stock("wren", "wood"), 0);
  EXPECT_EQ(world.code("wren", "undo"), "nothing_to_undo");
}

TEST(Building, UsesTheObviousToolOrSaysWhereToGetOne) {
  Outing world;
  world.play("wren", {"trek"});
  EXPECT_THAT(world.text("wren", "gather wood"), HasSubstr("use the little hatchet"));
  EXPECT_THAT(world.text("wren", "dig 1 0 -5"),
              HasSubstr("such as a village pickaxe. The people of any settlement"));
  world.play("host", {"grant wren village-pickaxe"});
  EXPECT_THAT(world.text("wren", "dig 1 0 -5"),
              HasSubstr("use the village pickaxe and gain 1 stone"));
}

TEST(Building, AHutIsTheSameAfterARestartAndCanBeSketchedAndStampedAgain) {
  Outing world;
  world.play("wren", {"trek", "gather wood", "gather wood", "box oak-planks 1 1 0 3 3 1 walls",
                      "box shingles 1 1 2 3 3 2", "sketch Kennel 1 1 -1 3 3 2"});
  const Tract before = around_trailhead(world);
  world.restart();
  EXPECT_EQ(differences(before, around_trailhead(world)), 0);
  EXPECT_EQ(world.block("wren", "2 2 2"), "shingles");
  EXPECT_EQ(world.block("wren", "2 2 0"), "");

  world.play("wren", {"gather earth", "stamp kennel -2 2 0"});
  EXPECT_EQ(world.block("wren", "-2 2 2"), "shingles");
  world.play("wren", {"stamp hut", "scrap kennel"});
  EXPECT_EQ(world.code("wren", "stamp kennel"), "unknown_build");
}

TEST(Building, NobodyButItsOwnerAndGuestsCanAlterAGrove) {
  Outing world;
  world.play("moss", {"trek", "gather wood"});
  EXPECT_EQ(world.code("moss", "claim"), "taken");
  world.play("moss", {"trek unclaimed", "dig 1 0 -1"});
  world.play("wren", {"trek unclaimed", "claim"});
  world.restart();
  for (const char* line : {"dig -1 0 -1", "place wood -1 0 0", "line air -1 1 -1 1 1 -1",
                           "box wood -1 1 0 1 1 0", "stamp hut 0 5 0"})
    EXPECT_EQ(world.code("moss", line), "grove") << line;
  EXPECT_EQ(world.data("moss", "undo")["changed"], Value(0));
  const auto edits_in_grove = [&] {
    uint64_t edits = 0;
    world.with([&](Transaction& tx) {
      edits = tx.get<Region>(tx.get<Agent>(account_named(tx, "wren")->id).place).edits;
    });
    return edits;
  };
  // Gathering reaches past the grove's bounds, and may take what grows there.
  world.send("moss", "gather straw");
  EXPECT_EQ(edits_in_grove(), 1U);
  EXPECT_EQ(world.code("moss", "claim"), "taken");
  EXPECT_EQ(world.code("moss", "trek wren"), "unknown_place");

  world.play("wren", {"grove invite moss"});
  world.play("moss", {"trek wren", "dig -1 0 -1"});
  world.play("wren", {"grove bar moss"});
  EXPECT_EQ(world.code("moss", "dig -1 1 -1"), "grove");
  world.play("wren", {"grove release"});
  world.play("moss", {"dig -1 1 -1", "box wood 2 2 1 5 5 1"});
  EXPECT_THAT(world.text("wren", "claim"), HasSubstr("moss has built more here"));
}

TEST(Building, AModeratorPutsBackOneAuthorsEditsAndLeavesTheRest) {
  Outing world;
  world.play("wren", {"trek", "gather wood", "box oak-planks -2 2 0 2 2 1"});
  world.play("moss", {"trek"});
  const Tract before = around_trailhead(world);
  world.play("moss", {"box air -4 2 -1 4 2 1"});
  for (int round = 0; round < (is_long_run() ? 120 : 2); ++round)
    world.play("moss", {"place wood 2 1 0", "dig 2 1 0"});
  EXPECT_EQ(world.code("wren", "revert moss"), "forbidden");
  world.play("host", {"revert moss"});
  world.wait(std::chrono::seconds(1));
  EXPECT_EQ(differences(before, around_trailhead(world)), 0);
  EXPECT_EQ(world.data("moss", "blocks")["stock"].size(), 0);
}

TEST(BuildingOdds, NoSequenceOfEditsMakesOrLosesMaterial) {
  Outing world;
  const std::vector<std::string> builders{"wren", "moss"};
  for (const auto& name : builders) world.play(name, {"trek"});
  const Materials at_first = all_materials(world, builders);
  Dice dice = Dice::seeded("conservation");
  int done = 0;
  const int rounds = is_long_run() ? 3000 : 70;
  for (int round = 1; round <= rounds; ++round) {
    const auto cell = [&] {
      return fmt::format("{} {} {}", dice.between(-2, 2), dice.between(0, 2), dice.between(-2, 1));
    };
    const std::string block =
        dice.pick(std::vector<std::string>{"air", "air", "loam", "red-pantiles"});
    const std::string line = dice.pick(
        std::vector<std::string>{"dig " + cell(), fmt::format("place {} {}", block, cell()),
                                 fmt::format("line {} {} {}", block, cell(), cell()),
                                 fmt::format("box {} {} {}", block, cell(), cell()), "undo"});
    done += world.send(dice.pick(builders), line).ok;
    if (round % 35 != 0) continue;
    world.send("host", "revert " + dice.pick(builders));
    ASSERT_EQ(all_materials(world, builders), at_first);
  }
  EXPECT_GT(done, rounds / 8);
}

}  // namespace
}  // namespace labyrinth
