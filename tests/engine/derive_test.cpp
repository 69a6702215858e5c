#include "engine/derive.hpp"

#include <gmock/gmock.h>

#include "engine/changes.hpp"
#include "engine/toy_game.hpp"

namespace labyrinth::toy {
namespace {

int weighings = 0;

int weigh_jar(Transaction& tx, std::string_view jar) {
  ++weighings;
  int sum = 0;
  for (const auto* marble : tx.query(Marble::by_jar, jar, {.limit = 100})) sum += marble->size;
  return sum;
}

int weigh_shelf(Transaction& tx, const AgentId& owner, int times) {
  const auto* player = tx.find<Player>(owner);
  return times * (derive<weigh_jar>(tx, "a") + derive<weigh_jar>(tx, "b")) +
         (player ? player->score : 0);
}

int64_t read_clock(Transaction& tx, int /*unused*/) {
  return tx.now().count();
}

int weight_seen(Engine& engine, std::string_view jar) {
  int weight = 0;
  engine.watch(
      [&](Transaction& tx) {
        weight = derive<weigh_jar>(tx, jar);
        return Reply{};
      },
      {});
  engine.flush();
  return weight;
}

TEST(Derive, WorksAgainOnlyWhenWhatItReadHasChanged) {
  MemoryStore store;
  Engine engine(setting(), store);
  const AgentId ada = join(engine, "ada");
  const auto weighings_after = [&](std::string line, int weight) {
    send(engine, ada, std::move(line));
    weighings = 0;
    EXPECT_EQ(weight_seen(engine, "a"), weight);
    return weighings;
  };
  EXPECT_EQ(weighings_after("add a 5", 5), 1);
  EXPECT_EQ(weighings_after("add b 1", 5), 0);
  EXPECT_EQ(weighings_after("add a 13", 5), 0) << "that one failed, and was undone";
  EXPECT_EQ(weighings_after("add a 2", 7), 1);
}

TEST(Derive, KeepsNothingThatAskedTheTime) {
  MemoryStore store;
  Engine engine(setting(), store);
  for (const int now : {10, 20}) {
    engine.advance_to(Time(now));
    edit(engine, [&](Transaction& tx) { EXPECT_EQ(derive<read_clock>(tx, 0), now); });
  }
}

TEST(Derive, AgreesWithWorkingItOutThroughEditsRefusalsAndFailedCommits) {
  BrittleStore store;
  Engine engine(setting(), store, {.cache_bytes = 40'000});
  auto dice = Dice::seeded("derive");
  const AgentId ada("ada");
  const auto act = [&](Transaction& tx, Marble*& held) {
    const std::string id = std::to_string(dice.below(12));
    switch (dice.below(8)) {
      case 0:
        return void(held = &tx.put(Marble{id, dice.chance(50) ? "a" : "b", dice.below(4)}));
      case 1:
        held = nullptr;
        return tx.erase<Marble>(id);
      case 2:
        return void(tx.open<Player>(ada).score = dice.below(2));
      case 3:
        return void(held && (held->size = dice.below(4)));
      case 4:
        held = nullptr;
        return void(tx.close_edits());
      default:
        const int times = dice.below(2) + 1;
        const auto* player = tx.find<Player>(ada);
        EXPECT_EQ(derive<weigh_shelf>(tx, ada, times),
                  times * (weigh_jar(tx, "a") + weigh_jar(tx, "b")) + (player ? player->score : 0));
    }
  };
  for (int round = 0; round < 3000 && !HasFailure(); ++round) {
    store.broken = dice.chance(5);
    engine.run_now([&](Transaction& tx) {
      Marble* held = nullptr;
      for (int step = dice.below(8); step > 0; --step) act(tx, held);
      return dice.chance(25) ? refuse("no", "No.") : Reply{};
    });
  }
}

TEST(Derive, FollowsAnotherNodesCommit) {
  MemoryStore store(true);
  Engine here(setting(), store);
  Engine there(setting(), store);
  const AgentId ada = join(here, "ada");
  EXPECT_EQ(weight_seen(there, "a"), 0);
  send(here, ada, "add a 4");
  edit(there, [](Transaction& tx) { tx.open<Player>("bo").score = derive<weigh_jar>(tx, "a"); });
  EXPECT_EQ(send(there, AgentId("bo"), "score").text.back(), "4") << "its reads were stated";

  EXPECT_EQ(weight_seen(there, "a"), 4);
  here.on_own_news = [&](const Batch& batch, const News&) { there.hear(changes_in(batch), {}); };
  send(here, ada, "add a 3");
  EXPECT_EQ(weight_seen(there, "a"), 7);
}

TEST(IdleRecords, LeaveMemoryWhileThoseInUseStay) {
  MemoryStore store;
  Engine engine(setting(), store, {.idle_after = Duration(1000)});
  const AgentId ada = join(engine, "ada");
  send(engine, ada, "add a 5");
  weight_seen(engine, "a");
  const size_t at_first = engine.cached_bytes();
  for (int jar = 0; jar < 100; ++jar) send(engine, ada, fmt::format("add {}", jar));
  EXPECT_GT(engine.cached_bytes(), 10 * at_first);

  for (int now = 0; now <= 3000; now += 100) {
    engine.advance_to(Time(now));
    send(engine, ada, "score");
  }
  EXPECT_LT(engine.cached_bytes(), at_first);
  EXPECT_GT(engine.cached_bytes(), 0U);
  EXPECT_EQ(weight_seen(engine, "a"), 5);
}

}  // namespace
}  // namespace labyrinth::toy
