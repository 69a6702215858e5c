#include <future>

#include "base/dice.hpp"
#include "engine/memory_store.hpp"
#include "store/scratch_postgres.hpp"
#include "store/support.hpp"

namespace labyrinth {
namespace {

using Status = CommitResult::Status;

class Postgres : public testing::Test {
 protected:
  std::string url = create_database();
  std::unique_ptr<Store> store = PostgresStore::open(url).value();
};

TEST_F(Postgres, FindsTheSameConflictsAsMemory) {
  MemoryStore memory(true);
  auto dice = Dice::seeded("conflicts");
  const std::vector<std::string> words{"", "a", std::string("a\0", 2), "b", "\xFF"};
  int conflicts = 0;
  for (Version version = 1; version <= 150; ++version) {
    Batch batch{.version = version};
    for (int left = 2; left > 0; --left) {
      const auto& key = dice.pick(words);
      const auto known = memory.read("prop", key);
      batch.reads.push_back({"prop", key, known && dice.chance(85) ? known->version : 0});
      RangeRead range{"at", "", dice.pick(words), dice.pick(words)};
      for (const auto& entry : memory.scan("at", "", range.from, 9)) {
        if (dice.chance(range.until.empty() || entry < range.until ? 92 : 3))
          range.entries.push_back(entry);
      }
      batch.ranges.push_back(range);
    }
    if (dice.chance(70)) {
      batch.writes = {{"prop", dice.pick(words), "x"}};
      (dice.chance(50) ? batch.listed : batch.unlisted).push_back({"at", "", dice.pick(words)});
    }
    const auto expected = memory.commit(batch);
    const auto found = store->commit(batch);
    ASSERT_EQ(found.status, expected.status) << found.cause;
    ASSERT_THAT(found.stale_reads, testing::UnorderedElementsAreArray(expected.stale_reads));
    ASSERT_THAT(found.stale_ranges, testing::UnorderedElementsAreArray(expected.stale_ranges));
    conflicts += found.status == Status::conflict;
  }
  EXPECT_GT(conflicts, 20);
  EXPECT_LT(conflicts, 130);
}

/// Adds one to a counter so many times, and gives the most tries that any took.
int count_up(const std::string& url, Version first_version, int times) {
  const auto node = PostgresStore::open(url).value();
  int most_tries = 0;
  for (int done = 0, tries = 1; done < times; ++tries) {
    const auto seen = node->read("prop", "counter");
    const auto result = node->commit(
        {.version = ++first_version,
         .reads = {{"prop", "counter", seen ? seen->version : 0}},
         .writes = {{"prop", "counter", std::to_string(seen ? std::stoi(seen->bytes) + 1 : 1)}}});
    if (result.status == Status::failed) throw StoreFailure(result.cause);
    if (result.status != Status::durable) continue;
    ++done;
    most_tries = std::max(most_tries, std::exchange(tries, 0));
  }
  return most_tries;
}

TEST_F(Postgres, RacingNodesLoseNoUpdateAndNoneStarves) {
  std::vector<std::future<int>> nodes;
  for (const Version first : {1'000'000, 2'000'000, 3'000'000})
    nodes.push_back(std::async(std::launch::async, count_up, url, first, 40));
  for (auto& node : nodes) EXPECT_LE(node.get(), 3);
  EXPECT_EQ(bytes_of(*store, "counter"), "120");
}

TEST_F(Postgres, ACommitWhoseAnswerWasLostIsAppliedOnce) {
  // A commit then waits for a standby that does not exist, already made but not yet answered.
  postgres::Link admin(url, {});
  const auto require_standby = [&](std::string_view name) {
    admin.run_script(fmt::format("ALTER SYSTEM SET synchronous_standby_names = '{}'", name));
    admin.run_script("SELECT pg_reload_conf(), pg_sleep(0.3)");
  };
  require_standby("absent");
  auto committing = std::async(std::launch::async, [&] {
    return store->commit(
        {.version = 5, .reads = {{"prop", "oar", 0}}, .writes = {{"prop", "oar", "a"}}});
  });
  constexpr std::string_view cut_off =
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
  while (admin.run(cut_off).size() == 0) {
    ASSERT_EQ(committing.wait_for(Duration(5)), std::future_status::timeout);
  }
  require_standby("");
  EXPECT_EQ(committing.get().status, Status::durable) << "it must not conflict with itself";
  EXPECT_EQ(bytes_of(*store, "oar"), "a");
}

TEST_F(Postgres, ACommitWaitsOutACrashOfTheServer) {
  ASSERT_TRUE(commits(*store, putting("oar", "a")));
  ScratchPostgres::instance().order("stop");
  auto committing =
      std::async(std::launch::async, [&] { return commits(*store, putting("net", "b")); });
  ScratchPostgres::instance().order("start");
  EXPECT_TRUE(committing.get());
  EXPECT_EQ(bytes_of(*store, "oar") + bytes_of(*store, "net"), "ab");
}

TEST_F(Postgres, ASnapshotStaysAsItWas) {
  ASSERT_TRUE(commits(*store, putting("oar", "a")));
  const auto snapshot = PostgresStore::snapshot(url).value();
  ASSERT_TRUE(commits(*store, putting("oar", "b")));
  EXPECT_EQ(bytes_of(*snapshot, "oar"), "a");
  EXPECT_FALSE(commits(*snapshot, putting("oar", "c")));
}

TEST_F(Postgres, AWorldIsMadeWholeOrNotAtAllAndNeverOverAnother) {
  EXPECT_EQ(PostgresStore::fill(url, [](const auto&) {}).error().code, "world_exists");
  ScratchPostgres::instance().emptied();
  EXPECT_FALSE(PostgresStore::fill(url, [](const auto& add) {
    add(putting("oar", "a"));
    throw StoreFailure("cut short");
  }));
  EXPECT_EQ(PostgresStore::open(url).error().code, "no_world");
}

TEST_F(Postgres, ANewerFormatIsRefused) {
  postgres::Link(url, {}).run_script("UPDATE labyrinth.world SET format = 999");
  EXPECT_THAT(error_of(PostgresStore::open(url)), HasSubstr("upgrade"));
}

TEST_F(Postgres, TheRollListsNodesByLengthOfService) {
  NodeRoll first(url, "z");
  NodeRoll second(url, "a");
  EXPECT_THAT(first.attend(), ElementsAre("z"));
  EXPECT_THAT(second.attend(), ElementsAre("z", "a"));
  first.leave();
  EXPECT_THAT(second.attend(), ElementsAre("a"));
}

TEST(PostgresUrl, APasswordIsNeverShown) {
  EXPECT_EQ(postgres::shown("postgres://me:hunter2@db.example:5/w?password=hunter2"),
            "postgres://db.example:5/w");
  EXPECT_THAT(error_of(PostgresStore::open("postgres://me:hunter2%zz@/w")),
              testing::Not(HasSubstr("hunter2")));
}

}  // namespace
}  // namespace labyrinth
