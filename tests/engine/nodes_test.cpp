#include <gmock/gmock.h>

#include "engine/audit.hpp"
#include "engine/changes.hpp"
#include "engine/sweeping.hpp"
#include "engine/toy_game.hpp"

namespace labyrinth::toy {
namespace {

class TwoNodes : public testing::Test {
 protected:
  /// Ada's score and the marbles in jar a, as a view would find them.
  static std::pair<int, size_t> glance(Engine& engine) {
    std::pair<int, size_t> seen;
    engine.watch(
        [&](Transaction& tx) {
          seen = {tx.get<Player>("ada").score, tx.count(Marble::by_jar, "a", 9)};
          return Reply{};
        },
        {});
    engine.flush();
    return seen;
  }

  MemoryStore store{true};
  Engine here{setting(), store};
  Engine there{setting(), store};
  AgentId ada = join(here, "ada");
};

TEST_F(TwoNodes, AViewIsStaleUntilTheNewsComesAndNeverConflicts) {
  StoreChanges changes;
  here.on_own_news = [&](const Batch& batch, const News&) { changes = changes_in(batch); };
  glance(there);
  send(here, ada, "add a");
  EXPECT_EQ(glance(there), std::pair(0, 0UZ));
  there.hear(changes, {});
  EXPECT_EQ(glance(there), std::pair(1, 1UZ));
  EXPECT_EQ(there.counts().conflicts, 0U);
}

TEST_F(TwoNodes, NewsThatOvertakesOurOwnCommitIsNotLost) {
  for (const bool in_detail : {true, false}) {
    const int before = std::stoi(send(there, ada, "score").text.back());
    there.submit({.agent = ada, .line = "add b"}, {});
    const auto batch = there.seal().value();
    const auto result = store.commit(batch);
    StoreChanges changes;
    here.on_own_news = [&](const Batch& made, const News&) { changes = changes_in(made); };
    send(here, ada, "add a");
    here.on_own_news = nullptr;
    in_detail ? there.hear(changes, {}) : there.doubt_everything();
    there.settle(batch, result);
    EXPECT_EQ(glance(there).first, before + 2);
  }
}

TEST_F(TwoNodes, DoubtReachesARecordThatSharesItsKeyWithOneBeingSaved) {
  glance(there);
  send(here, ada, "add a");
  there.run([](Transaction& tx) { return Reply{}.say("{}", tx.put(Marble{"ada", "b"}).id); }, {});
  there.doubt_everything();
  EXPECT_EQ(glance(there), std::pair(1, 1UZ));
  EXPECT_EQ(there.counts().conflicts, 0U);
}

TEST_F(TwoNodes, NewsReachesARecordThatAViewFoundMissing) {
  const auto knows_bo = [&] {
    bool known = false;
    there.watch(
        [&](Transaction& tx) {
          known = tx.find<Player>("bo");
          return Reply{};
        },
        {});
    return known;
  };
  here.on_own_news = [&](const Batch& batch, const News&) { there.hear(changes_in(batch), {}); };
  EXPECT_FALSE(knows_bo());
  join(here, "bo");
  EXPECT_TRUE(knows_bo());
}

TEST_F(TwoNodes, AGlanceCausesNoConflictButAnEditWithinOneDoes) {
  glance(there);
  send(here, ada, "add a");
  edit(there, [](Transaction& tx) {
    tx.open<Player>("bo").score = tx.glance([&] {
      return 10 + tx.get<Player>("ada").score + static_cast<int>(tx.count(Marble::by_jar, "a", 9));
    });
  });
  EXPECT_EQ(send(here, AgentId("bo"), "score").text.back(), "10");
  EXPECT_EQ(there.counts().conflicts, 0U);

  edit(there, [](Transaction& tx) { tx.glance([&] { ++tx.open<Player>("ada").score; }); });
  EXPECT_EQ(send(here, ada, "score").text.back(), "2");
  EXPECT_EQ(there.counts().conflicts, 1U);
}

TEST_F(TwoNodes, AGlanceThatTripsOverStaleRecordsIsTakenAgain) {
  edit(there, [](Transaction& tx) { EXPECT_FALSE(tx.find<Player>("bo")); });
  join(here, "bo");
  const Reply reply = there.run_now([](Transaction& tx) {
    return tx.glance([&] { return Reply{}.say("{}", tx.get<Player>("bo").id.text); });
  });
  EXPECT_THAT(reply.text, testing::ElementsAre("bo"));
}

TEST_F(TwoNodes, ATimerFiresOnceThoughBothFireIt) {
  edit(here, [&](Transaction& tx) { schedule(tx, "bell", Duration(1000), ada, Ring{}); });
  for (Engine* node : {&here, &there}) node->advance_to(Time(2000));
  for (Engine* node : {&here, &there}) node->flush();
  EXPECT_EQ(there.counts().conflicts, 1U);
  EXPECT_THAT(send(there, ada, "score").text, testing::ElementsAre("Rang at 1000.", "0"));
}

TEST(Sweep, ErasesRepliesOnlyOnceTheyAreTooOldToGiveAgain) {
  MemoryStore store;
  Engine engine(setting(), store);
  engine.submit_now({.agent = join(engine, "ada"), .line = "add a", .request_id = "1"});
  const auto kinds_at = [&](Time time) {
    engine.advance_to(time);
    engine.run_now([](Transaction& tx) {
      tx.emit(Sweeping{});
      return Reply{};
    });
    return store.kinds();
  };
  EXPECT_THAT(kinds_at(std::chrono::minutes(15)), testing::Contains("reply"));
  EXPECT_THAT(kinds_at(std::chrono::minutes(31)), testing::ElementsAre("dice", "marble", "player"));
  EXPECT_THAT(audit_world(setting(), store).findings, testing::IsEmpty());
}

}  // namespace
}  // namespace labyrinth::toy
