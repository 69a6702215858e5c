#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "game/floors/floor_drawing.hpp"
#include "game/floors/inspection.hpp"
#include "game/floors/vault_card.hpp"
#include "support/long_run.hpp"

namespace labyrinth {
namespace {

const TowerCard& shipped_tower(std::string_view id) {
  return *tower_cards().find<TowerCard>(id);
}

std::string name_of(const TowerCard& tower, const FloorAddress& address, uint64_t seed) {
  return fmt::format("{} {} {} seed {}", tower.id.text,
                     address.branch ? address.branch.text : "depth",
                     address.branch ? address.storey + 1 : address.depth, seed);
}

/// Generates floors, fails the test for any that breaks a promise, and counts what they hold.
struct Survey {
  const Catalogue& cards;
  int floors = 0;
  int exits = 0;
  int clues = 0;
  int branch_exits = 0;
  int nearer_branch_exits = 0;
  std::map<int, std::map<int, int>> shifts_by_depth;
  std::set<std::string> vaults;

  FloorPlan add(const TowerCard& tower, const FloorAddress& address, uint64_t seed) {
    FloorPlan plan = sample_floor(cards, tower, address, seed);
    const auto [faults, shifts] = inspect_floor(cards, tower, address, plan);
    EXPECT_THAT(faults, IsEmpty()) << name_of(tower, address, seed);
    ++floors;
    ++shifts_by_depth[address.depth][shifts];
    const auto& onward = *std::ranges::find(plan.exits, CardId(), &FloorExit::branch);
    for (const auto& exit : plan.exits) {
      ++exits;
      clues += exit.clue != ExitClue::none;
      branch_exits += &exit != &onward;
      nearer_branch_exits += distance(plan.start, exit) < distance(plan.start, onward);
    }
    for (const auto& placed : plan.vaults) vaults.insert(placed.vault.text);
    return plan;
  }

  double mean_shifts(int depth) const {
    double total = 0;
    int count = 0;
    for (const auto& [shifts, times] : shifts_by_depth.at(depth)) {
      total += shifts * times;
      count += times;
    }
    return total / count;
  }

  void print(std::string_view title) const {
    std::cout << fmt::format(
        "{}: {} floors, {} vaults, {} of {} exits with a clue, {} of {} branch "
        "exits nearer than the way onward\n",
        title, floors, vaults.size(), clues, exits, nearer_branch_exits, branch_exits);
    for (const auto& [depth, counts] : shifts_by_depth) {
      std::cout << fmt::format("  depth {}: {} to {} shifts, mean {:.2f}\n", depth,
                               counts.begin()->first, counts.rbegin()->first, mean_shifts(depth));
    }
  }
};

Survey survey_main_line(std::string_view id, uint64_t seeds) {
  Survey survey{tower_cards()};
  const auto& tower = shipped_tower(id);
  for (uint64_t seed = 1; seed <= seeds; ++seed) {
    for (int depth = 1; depth <= std::ssize(tower.storeys); ++depth)
      survey.add(tower, {.depth = depth}, seed);
  }
  if (is_long_run()) survey.print(id);
  return survey;
}

TEST(Floors, EveryMainFloorIsSolvedOnlyByShifting) {
  const auto survey = survey_main_line("the-tower", is_long_run() ? 1000 : 10);
  EXPECT_GT(survey.mean_shifts(5), survey.mean_shifts(1));
  EXPECT_GT(survey.mean_shifts(10), survey.mean_shifts(5));
  EXPECT_NEAR(100.0 * survey.clues / survey.exits, 75, is_long_run() ? 2 : 10);
  EXPECT_GT(survey.nearer_branch_exits, survey.branch_exits * 3 / 5);
  EXPECT_LT(survey.nearer_branch_exits, survey.branch_exits);
}

TEST(Floors, SoAreThoseOfTheSoloTowers) {
  const auto survey = survey_main_line("coffeebreak", is_long_run() ? 1000 : 20);
  EXPECT_GT(survey.mean_shifts(5), survey.mean_shifts(1));
  if (is_long_run()) survey_main_line("ascent", 200);
}

TEST(Floors, BranchesCanBeSolvedAndHoldSomething) {
  Survey survey{tower_cards()};
  const auto& tower = shipped_tower("the-tower");
  for (uint64_t seed = 1; seed <= (is_long_run() ? 200 : 3); ++seed) {
    for (const auto* branch : tower_cards().all<BranchCard>()) {
      for (int storey = 0; storey < std::ssize(branch->storeys); ++storey) {
        const auto plan = survey.add(tower, {branch->depth, branch->id, storey}, seed);
        if (storey + 1 < std::ssize(branch->storeys)) continue;
        EXPECT_GE(std::ranges::count(plan.spots, SpotKind::prize, &Spot::kind), 3);
        EXPECT_GE(std::ranges::count(plan.spots, SpotKind::ally, &Spot::kind), 1);
      }
    }
  }
  if (is_long_run()) survey.print("branches");
}

TEST(Floors, EveryShippedVaultFindsAPlace) {
  if (!is_long_run()) GTEST_SKIP() << "needs LABYRINTH_LONG";
  auto seen = survey_main_line("the-tower", 60);
  for (uint64_t seed = 1; seed <= 40; ++seed) {
    for (const auto* branch : tower_cards().all<BranchCard>())
      seen.add(shipped_tower("the-tower"), {branch->depth, branch->id, 0}, seed);
  }
  for (const auto* vault : tower_cards().all<VaultCard>())
    EXPECT_TRUE(seen.vaults.contains(vault->id.text)) << vault->name;
}

TEST(Floors, TheSmallestFloorSettlesForWhatFits) {
  const auto loaded = load_tower_deck({{"towers/cramped.json", R"({
    "name": "Cramped", "creatures": 10, "finds": 10, "branches": ["glasshouse", "cisterns", "nook"],
    "storeys": [{"zone": "kilns", "width": 24, "height": 16, "timelines": 9, "shifts": 8},
                {"zone": "cisterns", "width": 64, "height": 16, "sealed": true},
                {"zone": "lost-property", "width": 24, "height": 40, "shifts": 1},
                {"zone": "research", "width": 24, "height": 16, "sealed": true},
                {"zone": "materials"}]})"},
                                       {"branches/nook.json", R"({"name": "Nook", "depth": 4,
    "storeys": [{"zone": "cisterns", "width": 24, "height": 16, "shifts": 0}]})"}});
  ASSERT_TRUE(loaded.catalogue) << to_string(loaded.diagnostics);
  Survey survey{*loaded.catalogue};
  const auto& tower = *loaded.catalogue->find<TowerCard>("cramped");
  for (uint64_t seed = 1; seed <= (is_long_run() ? 300 : 3); ++seed) {
    for (int depth = 1; depth <= 4; ++depth) survey.add(tower, {.depth = depth}, seed);
    survey.add(tower, {4, CardId("nook"), 0}, seed);
  }
}

TEST(Floors, DensitiesSetHowManyCreaturesAndFindsThereAre) {
  TowerCard tower = shipped_tower("coffeebreak");
  const auto count = [&](double density, SpotKind kind) {
    tower.creatures = tower.finds = density;
    const auto plan = sample_floor(tower_cards(), tower, {.depth = 1}, 1);
    return static_cast<double>(std::ranges::count(plan.spots, kind, &Spot::kind));
  };
  for (const auto kind : {SpotKind::creature, SpotKind::find}) {
    const double in_vaults = count(0, kind);
    EXPECT_NEAR((count(6, kind) - in_vaults) / (count(3, kind) - in_vaults), 2, 0.4);
  }
}

TEST(Floors, TheInspectionNoticesABrokenFloor) {
  const auto& tower = shipped_tower("coffeebreak");
  const FloorPlan sound = sample_floor(tower_cards(), tower, {}, 1);
  const auto faults_of = [&](const FloorPlan& plan) {
    return inspect_floor(tower_cards(), tower, {}, plan).faults;
  };
  FloorPlan cleared = sound;
  for (auto& tile : cleared.palette) {
    if (is_obstacle(tile.terrain)) tile.terrain = Terrain::floor;
  }
  EXPECT_THAT(faults_of(cleared), testing::Contains(HasSubstr("an exit needs no shift")));
  FloorPlan stuck = sound;
  stuck.timelines[1] = stuck.timelines[0];
  EXPECT_THAT(faults_of(stuck), testing::Contains(HasSubstr("an exit is out of reach")));
}

TEST(Floors, TheLongestRouteHasTwentyFloorsAndMissesABranch) {
  for (const auto* id : {"the-tower", "ascent"}) {
    const auto& tower = shipped_tower(id);
    std::map<int, size_t> longest_at;
    for (const auto& each : tower.branches) {
      const auto& branch = *tower_cards().find<BranchCard>(each);
      longest_at[branch.depth] = std::max(longest_at[branch.depth], branch.storeys.size());
      EXPECT_FALSE(storey_at(tower_cards(), tower, {.depth = branch.depth})->sealed);
    }
    size_t floors = tower.storeys.size();
    for (const auto& [depth, storeys] : longest_at) floors += storeys;
    EXPECT_GE(floors, 20U);
    EXPECT_LT(longest_at.size(), tower.branches.size());
  }
}

TEST(Floors, SeedsGiveTheFloorsInTheCatalogue) {
  std::string lines;
  const auto note = [&](std::string_view id, const FloorAddress& address, uint64_t seed) {
    // Balancing the densities is not drift.
    TowerCard tower = shipped_tower(id);
    tower.creatures = tower.finds = 1;
    const Digest digest = hash_of(to_json(sample_floor(tower_cards(), tower, address, seed)));
    lines += fmt::format("{}: {:016x}\n", name_of(tower, address, seed), Dice(digest).next());
  };
  for (int depth = 1; depth <= 10; ++depth) note("the-tower", {.depth = depth}, 7);
  for (int depth = 1; depth <= 5; ++depth) note("coffeebreak", {.depth = depth}, 7);
  for (const auto* branch : tower_cards().all<BranchCard>())
    note("ascent", {branch->depth, branch->id, 0}, 7);

  const char* path = LABYRINTH_SOURCE_DIR "/tests/game/floors/seeds.txt";
  if (std::getenv("LABYRINTH_UPDATE_SEEDS")) std::ofstream(path) << lines;
  std::stringstream committed;
  committed << std::ifstream(path).rdbuf();
  EXPECT_EQ(lines, committed.str()) << "If that is meant, run with LABYRINTH_UPDATE_SEEDS=1.";
}

}  // namespace
}  // namespace labyrinth
