#include "game/wilds/outing.hpp"
#include "game/wilds/region_maker.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

TEST(LandOdds, RegionsAreTheSameInAnyOrderAndJoinWithoutASeam) {
  for (int round = 0; round < (is_long_run() ? 60 : 1); ++round) {
    Dice dice = Dice::seeded(std::to_string(round));
    const Point first{dice.between(-40, 40), dice.between(-40, 40)};
    std::vector<Point> regions = regions_under(corner_of(first), {128, 128});
    std::vector<Tract> made;
    for (int order = 0; order < 2; ++order) {
      Outing world(std::to_string(round));
      dice.shuffle(regions);
      for (const Point region : regions)
        world.with([&](Transaction& tx) { region_at(tx, region); });
      world.with(
          [&](Transaction& tx) { made.push_back(load_tract(tx, corner_of(first), {128, 128})); });
    }
    EXPECT_EQ(differences(made[0], made[1]), 0);

    // Land made in one piece across the corner where four regions meet can have no seam.
    Outing world(std::to_string(round));
    world.with([&](Transaction& tx) {
      const Land land = land_of(tx);
      const MadeLand whole = make_land(land, corner_of(first) + Point{32, 32});
      int wrong = 0;
      for (const Point region : regions) {
        const MadeLand part = make_land(land, corner_of(region));
        const Point shift = corner_of(region - first) - Point{32, 32};
        for (int at = 0; at < region_side * region_side; ++at) {
          const Point point{at % region_side, at / region_side};
          const bool by_border = (point.x + 4) % region_side < 8 || (point.y + 4) % region_side < 8;
          for (int z = 0; by_border && whole.voxels.contains(point + shift) && z < region_size.z;
               ++z) {
            const Cell cell{point.x, point.y, z};
            wrong += part.palette[part.voxels.at(cell)].block !=
                     whole.palette[whole.voxels.at(shifted(cell, shift))].block;
          }
        }
      }
      EXPECT_EQ(wrong, 0);
    });
  }
}

TEST(LandOdds, BordersAreNoSteeperThanTheRestAndRoadsMeetAcrossThem) {
  Outing world;
  world.with([&](Transaction& tx) {
    const Land land = land_of(tx);
    std::array<int, 2> rise{};
    int roads = 0;
    for (int region = -20; region < 20; ++region) {
      const Site west = land.site_of({region, region});
      const Site east = land.site_of({region + 1, region});
      for (int y = 0; y < region_side; ++y) {
        const Point point = corner_of({region + 1, region}) + Point{0, y};
        const LandColumn before = land.column(point - Point{1, 0}, west);
        const LandColumn after = land.column(point, east);
        rise[0] += std::abs(after.height - before.height);
        rise[1] += std::abs(land.column(point + Point{1, 0}, east).height - after.height);
        EXPECT_EQ(before.road, after.road);
        roads += after.road;
      }
    }
    EXPECT_GT(roads, 30);
    EXPECT_GT(rise[1], 100);
    EXPECT_LT(rise[0], rise[1] * 5 / 4);
  });
}

TEST(LandOdds, EveryBiomeAndKindOfSiteTurnsUpAndCanBeStoodIn) {
  Outing world;
  world.with([&](Transaction& tx) {
    const Land land = land_of(tx);
    std::set<CardId> biomes;
    std::map<SiteKind, Point> kinds;
    std::map<CardId, Point> builds;
    for (int at = 0; at < 900; ++at) {
      const Point region{at % 30, at / 30};
      const Site site = land.site_of(region);
      biomes.insert(site.biome);
      kinds[site.kind] = builds[site.build] = region;
    }
    EXPECT_EQ(biomes.size(), tx.cards().all<BiomeCard>().size());
    EXPECT_GE(biomes.size(), 8);
    EXPECT_EQ(kinds.size(), 4);

    std::vector<Point> regions{kinds.at(SiteKind::cave)};
    for (const auto& [build, region] : builds) {
      if (is_long_run()) regions.push_back(region);
    }
    for (const Point region : regions) {
      const Site site = land.site_of(region);
      const Voxels voxels = make_land(land, corner_of(region)).voxels;
      EXPECT_TRUE(can_stand(voxels, site.spot)) << site.build.text;
      if (site.kind != SiteKind::cave) continue;
      Cell feet = find_path(voxels, site.spot, site.centre.point() + Point{5, 3}).value().back();
      for (int stair = 0; stair < cave_depth; ++stair)
        feet = step(voxels, feet, Direction::south).value();
      EXPECT_EQ(feet.z, site.centre.z);
    }
  });
}

TEST(Lands, ANewEraRemakesAllButTheGroves) {
  Outing world;
  world.play("wren", {"trek unclaimed", "claim", "dig 1 0 -1", "home"});
  PlaceId trailhead;
  world.with([&](Transaction& tx) {
    trailhead = region_id(tx, {});
    tx.put(WildsEra{std::string(WildsEra::only), 1, "reborn"});
  });
  world.play("wren", {"trek grove"});
  EXPECT_EQ(world.block("wren", "1 0 -1"), "");
  world.with([&](Transaction& tx) { EXPECT_NE(region_id(tx, {}), trailhead); });
}

TEST(Lands, FaultsInCardsAreNamed) {
  EXPECT_THAT(problems_of({{"biomes/b.json", R"({"name": "Bare"})"}}),
              HasSubstr("at least one block of ground"));
  EXPECT_THAT(problems_of({{"biomes/b.json", R"({"name": "Sea", "ground": "brine"})"},
                           {"blocks/b.json", R"({"name": "brine", "shape": "liquid"})"}}),
              HasSubstr("nobody could stand on brine"));
  EXPECT_THAT(problems_of({{"builds/b.json", R"({"name": "Shed", "layers": [["..x"]]})"}}),
              HasSubstr("character 3 of this row is not in the key"));
}

}  // namespace
}  // namespace labyrinth
