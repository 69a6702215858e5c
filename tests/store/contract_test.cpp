// What every Store promises.
#include <atomic>
#include <thread>

#include "base/dice.hpp"
#include "engine/memory_store.hpp"
#include "store/scratch_postgres.hpp"
#include "store/support.hpp"

namespace labyrinth {
namespace {

using namespace std::string_literals;

class StoreContract : public testing::TestWithParam<std::string> {
 protected:
  std::unique_ptr<Store> make_store() const {
    if (GetParam() == "memory") return std::make_unique<MemoryStore>();
    if (GetParam() == "postgres") return PostgresStore::open(create_database()).value();
    return create_file(scratch / "test.world");
  }

  Scratch scratch;
  std::unique_ptr<Store> owned = make_store();
  Store& store = *owned;
};

INSTANTIATE_TEST_SUITE_P(, StoreContract, testing::Values("memory", "sqlite", "postgres"),
                         [](const auto& each) { return each.param; });

std::vector<std::string> keys_of(const std::vector<StoredRecord>& records) {
  std::vector<std::string> keys;
  keys.reserve(records.size());
  for (const auto& record : records) keys.push_back(record.key);
  return keys;
}

TEST_P(StoreContract, StartsEmpty) {
  EXPECT_FALSE(store.read("prop", "oar"));
  EXPECT_THAT(store.scan("index", "", "", 10), IsEmpty());
  EXPECT_THAT(store.kinds(), IsEmpty());
  EXPECT_EQ(store.count_entries(), 0U);
  EXPECT_EQ(store.clock(), Time(0));
}

TEST_P(StoreContract, WritesReplacesAndErases) {
  ASSERT_TRUE(
      commits(store, {.version = 1, .writes = {{"prop", "oar", "a"}, {"place", "oar", "b"}}}));
  ASSERT_TRUE(commits(store, {.version = UINT64_MAX, .writes = {{"prop", "oar", "c"}}}));
  EXPECT_EQ(bytes_of(store, "oar"), "c");
  EXPECT_EQ(store.read("prop", "oar")->version, UINT64_MAX);
  EXPECT_EQ(store.read("place", "oar")->version, 1U);
  EXPECT_THAT(store.kinds(), ElementsAre("place", "prop"));

  ASSERT_TRUE(commits(store, {.writes = {{"prop", "oar", {}}, {"prop", "never", {}}}}));
  EXPECT_FALSE(store.read("prop", "oar"));
  EXPECT_THAT(store.kinds(), ElementsAre("place"));
}

TEST_P(StoreContract, KeepsAnyBytes) {
  for (const auto& key : {""s, "a\0b"s, "\xFF'; DROP TABLE records"s}) {
    for (const auto& bytes : {""s, "\0"s, "\1"s, noise(5000), std::string(1 << 20, 'x')}) {
      ASSERT_TRUE(commits(store, putting(key, bytes)));
      EXPECT_TRUE(bytes_of(store, key) == bytes) << bytes.size();
    }
  }
  EXPECT_FALSE(store.read("prop", "a"));
}

TEST_P(StoreContract, ScansOnePartitionInOrderOfBytes) {
  Batch batch{.listed = {{"at", "hall", "0"}, {"at", "cellars", "0"}, {"by", "cellar", "0"}}};
  for (const auto* entry : {"\xC3\xA9", "a", "9", "10", "B"}) {
    batch.listed.push_back({"at", "cellar", entry});
  }
  ASSERT_TRUE(commits(store, batch));
  EXPECT_THAT(store.scan("at", "cellar", "", SIZE_MAX),
              ElementsAre("10", "9", "B", "a", "\xC3\xA9"));
  EXPECT_THAT(store.scan("at", "cellar", "9", 2), ElementsAre("9", "B"));
  EXPECT_THAT(store.scan("at", "cellar", "", 0), IsEmpty());
  EXPECT_EQ(store.count_entries(), 8U);
}

TEST_P(StoreContract, UnlistsBeforeItLists) {
  ASSERT_TRUE(commits(store, {.listed = {{"at", "", "a"}, {"at", "", "b"}, {"at", "", "b"}}}));
  ASSERT_TRUE(commits(store, {.unlisted = {{"at", "", "a"}, {"at", "", "b"}, {"at", "", "c"}},
                              .listed = {{"at", "", "a"}}}));
  EXPECT_THAT(store.scan("at", "", "", 10), ElementsAre("a"));
}

TEST_P(StoreContract, PagesThroughAKind) {
  for (const auto* key : {"c", "a", "b"}) ASSERT_TRUE(commits(store, putting(key, "x")));
  EXPECT_THAT(keys_of(store.records("prop", "", 2)), ElementsAre("a", "b"));
  EXPECT_THAT(keys_of(store.records("prop", "b", 2)), ElementsAre("c"));
  EXPECT_THAT(store.records("place", "", 2), IsEmpty());
}

TEST_P(StoreContract, TheClockNeverGoesBack) {
  ASSERT_TRUE(commits(store, {.clock = Time(500)}));
  ASSERT_TRUE(commits(store, {.clock = Time(20)}));
  EXPECT_EQ(store.clock(), Time(500));
}

TEST_P(StoreContract, ReadsSeeWholeCommitsOfAnotherThread) {
  std::atomic<bool> done = false;
  const std::jthread committer([&] {
    for (Version version = 1; version <= 40; ++version) {
      EXPECT_TRUE(
          commits(store, {.version = version, .writes = {{"prop", "a", "x"}, {"prop", "b", "x"}}}));
    }
    done = true;
  });
  while (!done) {
    const auto seen = store.records("prop", "", 10);
    if (seen.empty()) continue;
    ASSERT_EQ(seen.size(), 2U);
    ASSERT_EQ(seen[0].version, seen[1].version);
  }
  EXPECT_EQ(store.read("prop", "b")->version, 40U);
}

TEST_P(StoreContract, AgreesWithMemoryOnRandomBatches) {
  MemoryStore memory;
  auto dice = Dice::seeded("batches");
  const std::vector words{""s, "a"s, "a\0"s, "ab"s, "\x1F"s, "\xFF"s};
  const auto any_entry = [&] { return IndexEntry{"at", dice.pick(words), dice.pick(words)}; };

  for (Version version = 1; version <= 60; ++version) {
    Batch batch{.version = version};
    for (int left = dice.below(5); left > 0; --left) {
      batch.writes.push_back({"prop", dice.pick(words), std::string(dice.below(1200), 'x')});
      if (dice.chance(30)) batch.writes.back().bytes.reset();
      batch.listed.push_back(any_entry());
      batch.unlisted.push_back(any_entry());
    }
    ASSERT_TRUE(commits(store, batch) && commits(memory, batch));
    for (const auto& word : words) {
      const auto& from = dice.pick(words);
      ASSERT_EQ(bytes_of(store, word), bytes_of(memory, word));
      ASSERT_EQ(store.scan("at", word, from, 3), memory.scan("at", word, from, 3));
      ASSERT_EQ(keys_of(store.records("prop", word, 3)), keys_of(memory.records("prop", word, 3)));
    }
  }
}

}  // namespace
}  // namespace labyrinth
