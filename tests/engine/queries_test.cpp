#include <gmock/gmock.h>

#include "engine/audit.hpp"
#include "engine/toy_game.hpp"

namespace labyrinth::toy {
namespace {

using Model = std::map<std::string, Marble>;

std::vector<std::string> expected_ids(const Model& model, const std::string& jar, int from,
                                      int until, size_t limit) {
  std::set<std::pair<int, std::string>> sorted;
  for (const auto& [id, marble] : model) {
    if (marble.jar == jar && marble.size >= from && marble.size < until)
      sorted.emplace(marble.size, id);
  }
  std::vector<std::string> ids;
  for (const auto& [size, id] : sorted) {
    if (ids.size() < limit) ids.push_back(id);
  }
  return ids;
}

void change_and_query(Transaction& tx, Model& model, Dice& dice) {
  const std::string id = std::to_string(dice.below(400));
  const std::string jar = dice.chance(80) ? "big" : "small";
  if (dice.chance(20)) {
    tx.erase<Marble>(id);
    model.erase(id);
  } else {
    model[id] = tx.put(Marble{id, jar, dice.below(50)});
  }
  if (dice.chance(50)) return;
  const int from = dice.chance(50) ? 0 : dice.below(50);
  const int until = dice.chance(50) ? 99 : dice.below(50);
  const auto limit = static_cast<size_t>(dice.below(dice.chance(70) ? 5 : 200));
  std::vector<std::string> ids;
  for (const auto* marble :
       tx.query(Marble::by_jar, jar,
                {limit, sortable(Time(from)), until == 99 ? "" : sortable(Time(until))})) {
    ids.push_back(marble->id);
  }
  ASSERT_EQ(ids, expected_ids(model, jar, from, until, limit));
}

struct QueryCase {
  bool shared;
  size_t cache_bytes;
};

struct Queries : testing::TestWithParam<QueryCase> {};

// Whether a write is in this transaction, the open group, a group in flight or the store.
TEST_P(Queries, AgreeWithAPlainMapWhereverTheWritesAre) {
  MemoryStore store(GetParam().shared);
  Engine engine(setting(), store, {.cache_bytes = GetParam().cache_bytes});
  auto dice = Dice::seeded("queries");
  Model model;
  std::optional<Batch> in_flight;
  std::optional<CommitResult> result;
  for (int round = 0; round < 500 && !HasFailure(); ++round) {
    engine.run(
        [&](Transaction& tx) {
          Model changed = model;
          for (int step = dice.below(6); step >= 0; --step) change_and_query(tx, changed, dice);
          if (dice.chance(15)) return refuse("no", "No.");
          model = changed;
          return Reply{};
        },
        {});
    if (dice.chance(60)) continue;
    if (!in_flight) {
      in_flight = engine.seal();
    } else if (!result) {
      result = store.commit(*in_flight);
      ASSERT_EQ(result->status, CommitResult::Status::durable) << "a lone node never conflicts";
    } else {
      engine.settle(*std::exchange(in_flight, {}), *std::exchange(result, {}));
    }
  }
  if (in_flight) engine.settle(*in_flight, result ? *result : store.commit(*in_flight));
  engine.flush();
  const auto report = audit_world(setting(), store);
  EXPECT_THAT(report.findings, testing::IsEmpty());
  EXPECT_EQ(report.records.at("marble"), model.size());
}

INSTANTIATE_TEST_SUITE_P(Caches, Queries,
                         testing::Values(QueryCase{false, 1 << 24}, QueryCase{false, 0},
                                         QueryCase{true, 1 << 24}, QueryCase{true, 40'000}));

TEST(Transactions, AReferenceShowsLaterEdits) {
  MemoryStore store;
  Engine engine(setting(), store);
  const auto ada = join(engine, "ada");
  edit(engine, [&](Transaction& tx) {
    const auto& seen = tx.get<Player>(ada);
    tx.open<Player>(ada).score = 4;
    EXPECT_EQ(seen.score, 4);
  });
}

}  // namespace
}  // namespace labyrinth::toy
