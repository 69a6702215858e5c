#include "bots/residents.hpp"

#include "bots/residents_simulation.hpp"
#include "game/support/test_world.hpp"
#include "support/long_run.hpp"

namespace labyrinth {
namespace {

WorldReport simulate_shipped(const WorldSimulation& plan) {
  static const Setting setting = TestWorld(shipped_decks()).engine().setting();
  MemoryStore store;
  return simulate_world(setting, store, plan);
}

/// Says how many commands the bots sent.
uint64_t let_residents_play(TestWorld& world, Residents& residents, int minutes) {
  const uint64_t before = world.engine().counts().commands;
  for (int tick = 0; tick < minutes * 6; ++tick) {
    residents.tick();
    world.wait(std::chrono::seconds(10));
  }
  return world.engine().counts().commands - before;
}

TEST(Residents, KeepPeopleCompanyAndRestWhenTheyGo) {
  TestWorld world(DeckFiles{}, {{"bots", "2"}});
  Residents residents(world.engine());
  EXPECT_EQ(let_residents_play(world, residents, 10), 0U);
  world.send("ada", "look");
  EXPECT_GT(let_residents_play(world, residents, 11), 10U);
  EXPECT_EQ(let_residents_play(world, residents, 30), 0U);
  EXPECT_THAT(world.text("ada", "look"), HasSubstr("Burdock (bot)"));
}

TEST(Residents, NobodyElseCanWearTheirMark) {
  TestWorld world;
  for (const auto* name : {"Burdock (bot)", "x ( BOT )"}) {
    const Reply reply = world.engine().run_now([&](Transaction& tx) {
      const auto opened = open_account(tx, name);
      return opened ? Reply{} : refuse(opened.error());
    });
    EXPECT_FALSE(reply.ok) << name;
  }
}

TEST(Residents, TheSameSeedGivesTheSameHistory) {
  const auto history = [](uint64_t seed) { return to_json(simulate_shipped({2, 40, seed})); };
  const std::string first = history(1);
  EXPECT_EQ(history(1), first);
  EXPECT_NE(history(2), first);
}

TEST(Residents, LiveInTheShippedWorldAndBreakNothing) {
  const auto report =
      simulate_shipped(is_long_run() ? WorldSimulation{40, 100'000} : WorldSimulation{3, 900});
  EXPECT_THAT(report.findings, IsEmpty());
  EXPECT_GT(report.restarts, 0);
  EXPECT_LT(report.refusals, report.commands / 5);
  for (const auto* verb : {"explore", "browse", "choose", "bank", "shop"})
    EXPECT_TRUE(report.verbs.contains(verb)) << verb;
}

}  // namespace
}  // namespace labyrinth
