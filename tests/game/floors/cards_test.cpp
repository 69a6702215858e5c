#include "game/floors/floor_drawing.hpp"
#include "game/floors/inspection.hpp"
#include "game/floors/room_shapes.hpp"

namespace labyrinth {
namespace {

std::string vault_faults(std::string_view members) {
  return problems_of({{"vaults/v.json", fmt::format(R"({{"name": "V", {}}})", members)}});
}

TEST(FloorCards, TheShippedOnesHaveNoFaults) {
  EXPECT_EQ(to_string(load_tower_deck().diagnostics), "");
  EXPECT_GE(tower_cards().all<VaultCard>().size(), 40U);
  for (const auto* vault : tower_cards().all<VaultCard>())
    EXPECT_NE(vault->description, "") << vault->name;
}

TEST(FloorCards, AVaultsFaultsAreShownWhereTheyAreDrawn) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(["#####", "E.A$#"])", "draw 3 to 21 rows"},
      {R"(["#####", "E.Z$#", "#####"])", "\"rows.1\": column 3: this is no standard mark"},
      {R"(["#####", "#..$#", "#####"])", "at least one entrance"},
      {R"(["#####", "E..$.", "#####"])", "column 5: this is open to the outside"},
      {R"(["#####", "E^.$#", "#####"])", "column 1: an entrance is in an outer wall"},
      {R"(["######", "E.AB$#", "######"])", "column 5: this cannot be reached, even by shifting"},
      {R"(["#####", "E.o$#", "#####"])", "column 4: this cannot be reached"},
      {R"(["#####", "E.^.E", "#####"])", "without crossing embers"},
      {R"(["#####", "E.^?#", "#####"])", "without crossing embers"},
      {R"([], "key": {"xy": {}})", "a mark is one ASCII character"},
      {R"([], "key": {"x": {"terrain": "wall", "when": "a"}})", "walls are the same"},
      {R"([], "key": {"x": {"terrain": "flood", "spot": "prize"}})", "a spot needs terrain"},
      {R"(["####", "E.$#", "####"], "zones": ["attick"])", "attick"},
  };
  for (const auto& [rows, fault] : cases)
    EXPECT_THAT(vault_faults("\"rows\": " + rows), HasSubstr(fault)) << rows;
  EXPECT_EQ(vault_faults(R"("rows": ["########", "E.A.B^$#", "########"])"), "");
}

TEST(FloorCards, OtherFaultsNameTheirFields) {
  const auto ranges = problems_of({
      {"towers/t.json",
       R"({"name": "T", "storeys": [{"timelines": 1, "width": 65, "shifts": 0}]})"},
      {"zones/z.json", R"({"name": "Z", "features": {"pool": 101}})"},
      {"timelines/t.json",
       R"({"name": "T", "obstacle": "water", "growths": [{"terrain": "wall"}]})"},
  });
  for (const auto* fault : {"storeys.0.timelines", "storeys.0.width", "storeys.0.shifts",
                            "features.pool", "an obstacle is", "growths.0.terrain"})
    EXPECT_THAT(ranges, HasSubstr(fault));

  const auto references = to_string(
      load_tower_deck(
          {
              {"towers/t.json",
               R"([{"name": "T", "storeys": [{"zone": "factry"}], "branches": ["attic"]},
                            {"name": "Empty"}])"},
              {"zones/z.json", R"({"name": "Z", "wall": "sawdust", "water": "lathe"})"},
              {"branches/b.json", R"({"name": "B", "storeys": [{}], "events": ["nope"]})"},
          })
          .diagnostics);
  for (const auto* fault :
       {"Did you mean \"factory\"", "no floor above that", "list from 1 to 30 storeys",
        "\"door\": a zone needs a block", "\"sawdust\" bars the way", "climbers walk on \"lathe\"",
        "a storey needs a zone", "events.0"})
    EXPECT_THAT(references, HasSubstr(fault));
}

TEST(FloorCards, AVaultIsTurnedAndMirroredEightWays) {
  VaultCard vault;
  vault.rows = {"#####", "E...#", "#.###", "###"};
  std::vector<floors::Area> seen;
  for (int turn = 0; turn < 8; ++turn) {
    const auto room = floors::vault_room(vault, turn);
    EXPECT_EQ(room.cells.count(), 4);
    EXPECT_EQ(room.mouths.size(), 1U);
    EXPECT_EQ(std::ranges::count(seen, room.cells), 0);
    seen.push_back(room.cells);
  }
}

TEST(FloorCards, AVaultsDoorIsOpenInJustOneTimeline) {
  const auto loaded = load_tower_deck({
      {"vaults/v.json", R"({"name": "V", "weight": 1000, "rows": ["#####", "E.A$#", "#####"]})"},
      {"towers/t.json", R"({"name": "T", "storeys": [{"zone": "factory", "timelines": 5}]})"},
  });
  const auto plan = sample_floor(*loaded.catalogue, *loaded.catalogue->find<TowerCard>("t"), {}, 1);
  const auto placed = std::ranges::find(plan.vaults, CardId("v"), &PlacedVault::vault);
  ASSERT_NE(placed, plan.vaults.end());
  const Point door = *placed + Point{placed->width / 2, placed->height / 2};
  int open = 0;
  for (int timeline = 1; timeline <= 5; ++timeline) open += is_open(plan.at(timeline, door));
  EXPECT_EQ(open, 1);
}

}  // namespace
}  // namespace labyrinth
