#include <gmock/gmock.h>

#include <deque>

#include "engine/audit.hpp"
#include "engine/committer.hpp"
#include "engine/toy_game.hpp"

namespace labyrinth::toy {
namespace {

/// Submits lines and keeps their outcomes, in the order answered.
struct Outcomes {
  void submit(Engine& engine, const AgentId& agent, std::string line) {
    engine.submit({.agent = agent, .line = std::move(line)}, [this](const Reply& reply) {
      codes.push_back(reply.ok ? "ok" : reply.error->code);
    });
  }

  std::vector<std::string> codes;
};

TEST(Commits, NothingIsAnsweredOrToldBeforeItsGroupIsDurable) {
  BrittleStore store;
  Engine engine(setting(), store);
  const auto ada = join(engine, "ada");
  std::set<Channel> stirred;
  engine.on_news = [&](const News& news) { stirred = news.stirred; };
  Outcomes outcomes;
  for (int marble = 0; marble < 4; ++marble) outcomes.submit(engine, ada, "add a");

  const auto batch = engine.seal().value();
  EXPECT_TRUE(outcomes.codes.empty() && stirred.empty());
  EXPECT_EQ(batch.writes.size(), 5U) << "three marbles, the player once and the dice once";
  engine.settle(batch, store.commit(batch));
  EXPECT_THAT(outcomes.codes, testing::ElementsAre("ok", "ok", "ok", "full"));
  EXPECT_THAT(stirred, testing::ElementsAre("jar:a"));
}

TEST(Commits, AFailureTakesAllThatDependedOnIt) {
  BrittleStore store;
  Engine engine(setting(), store);
  const auto ada = join(engine, "ada");
  Outcomes outcomes;
  outcomes.submit(engine, ada, "add a");
  const auto batch = engine.seal().value();
  outcomes.submit(engine, ada, "add a");
  outcomes.submit(engine, ada, "score");

  store.broken = true;
  engine.settle(batch, store.commit(batch));
  EXPECT_EQ(outcomes.codes, std::vector<std::string>(3, "store_failed"));

  store.broken = false;
  EXPECT_EQ(send(engine, ada, "score").text.back(), "0");
  for (int marble = 0; marble < 3; ++marble) EXPECT_TRUE(send(engine, ada, "add a").ok);
  EXPECT_THAT(audit_world(setting(), store).findings, testing::IsEmpty());
}

TEST(Commits, NodesThatRaceForTheLastPlacesConflictAndRetry) {
  MemoryStore store(true);
  std::deque<Engine> nodes;
  for (const auto* name : {"0", "1", "2"}) join(nodes.emplace_back(setting(), store), name);
  auto dice = Dice::seeded("race");
  Outcomes outcomes;
  for (int round = 0; round < 300; ++round) {
    const int node = dice.below(3);
    outcomes.submit(nodes[node], AgentId(std::to_string(dice.below(3))),
                    fmt::format("add j{}", dice.below(20)));
    if (dice.chance(30)) dice.pick(nodes).flush();
  }
  for (auto& node : nodes) node.flush();

  EXPECT_EQ(outcomes.codes.size(), 300U);
  EXPECT_EQ(std::ranges::count(outcomes.codes, "ok"), 60);
  EXPECT_GT(nodes[0].counts().conflicts, 0U);
  const auto report = audit_world(setting(), store);
  EXPECT_EQ(report.records.at("marble"), 60U);
  EXPECT_THAT(report.findings, testing::IsEmpty());
  int scores = 0;
  for (const auto* name : {"0", "1", "2"})
    scores += std::stoi(send(nodes[0], AgentId(name), "score").text.back());
  EXPECT_EQ(scores, 60);
}

TEST(Commits, ACommitterAnswersEverythingInOrderBeforeItEnds) {
  MemoryStore store;
  Engine engine(setting(), store);
  const auto ada = join(engine, "ada");
  std::mutex mutex;
  std::vector<std::function<void()>> posted;
  Outcomes outcomes;
  std::vector<std::string> expected;
  {
    const Committer committer(engine, store, [&](std::function<void()> step) {
      const std::scoped_lock lock(mutex);
      posted.push_back(std::move(step));
    });
    for (int marble = 0; marble < 400; ++marble) {
      outcomes.submit(engine, ada, fmt::format("add j{}", marble / 4));
      expected.emplace_back(marble % 4 == 3 ? "full" : "ok");
      std::unique_lock lock(mutex);
      const auto steps = std::exchange(posted, {});
      lock.unlock();
      for (const auto& step : steps) step();
    }
  }
  EXPECT_EQ(outcomes.codes, expected);
  EXPECT_EQ(audit_world(setting(), store).records.at("marble"), 300U);
}

TEST(Audit, FindsDamageAndStrayEntries) {
  MemoryStore store;
  Engine engine(setting(), store);
  send(engine, join(engine, "ada"), "add a");
  const IndexEntry listed{"marble.jar", "a", store.scan("marble.jar", "a", "", 1).at(0)};
  store.commit({.writes = {{"player", "ada", "junk"}, {"mystery", "m", ""}},
                .unlisted = {listed},
                .listed = {{"marble.jar", "b", "x"}}});
  using testing::HasSubstr;
  EXPECT_THAT(audit_world(setting(), store).findings,
              testing::UnorderedElementsAre(HasSubstr("missing from the index"),
                                            HasSubstr("cannot be read"), HasSubstr("unknown kind"),
                                            HasSubstr("belong to no record")));
}

}  // namespace
}  // namespace labyrinth::toy
