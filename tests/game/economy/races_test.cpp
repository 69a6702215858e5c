#include <deque>

#include "game/economy/bazaar.hpp"
#include "game/economy/trade_table.hpp"
#include "game/props/handling.hpp"
#include "support/long_run.hpp"

namespace labyrinth {
namespace {

/// Engines on one store. With several, each works from its own cache and learns of the others only
/// when it commits.
class Cluster {
 public:
  explicit Cluster(int size) : setting_(TestWorld(bazaar()).engine().setting()), store_(size > 1) {
    for (int node = 0; node < size; ++node) nodes_.emplace_back(setting_, store_);
    for (const auto* name : {"ada", "bo", "cy"}) {
      arrange(node(0), [&](Transaction& tx) {
        ids_[name] = open_account(tx, name).value()->id;
        reward_coins(tx, ids_[name], 50);
      });
    }
  }

  Engine& node(size_t number) { return nodes_[number % nodes_.size()]; }
  Findings findings() { return audit_world(setting_, store_).findings; }

  /// Starts a command, which is answered only by `settle`.
  void start(size_t number, const std::string& name, std::string line, std::string at = {}) {
    node(number).submit({.agent = ids_[name], .line = std::move(line), .at = std::move(at)},
                        [this, name](Reply reply) { replies[name] = std::move(reply); });
  }

  void settle(size_t first) {
    for (size_t turn = 0; turn < nodes_.size(); ++turn) node(first + turn).flush();
  }

  void play(size_t number, const std::string& name, std::initializer_list<std::string> lines) {
    for (const auto& line : lines) {
      start(number, name, line);
      settle(number);
      ASSERT_TRUE(replies[name].ok) << line << ": " << text_of(replies[name]);
    }
  }

  void grant(const std::string& name, std::string_view card) {
    arrange(node(0), [&](Transaction& tx) {
      give_prop(tx, tx.get<Agent>(ids_[name]), *tx.cards().find<PropCard>(card)).value();
    });
  }

  /// A name's coins and how many of a card they carry, as the store has it.
  std::pair<Coins, int> wealth(const std::string& name, std::string_view card) {
    Engine fresh(setting_, store_);
    std::pair<Coins, int> found;
    arrange(fresh, [&](Transaction& tx) {
      found = {purse_of(tx, ids_[name]).coins, carried_of_card(tx, ids_[name], card) != nullptr};
    });
    return found;
  }

  std::map<std::string, Reply> replies;

 private:
  Setting setting_;
  MemoryStore store_;
  std::deque<Engine> nodes_;
  std::map<std::string, AgentId> ids_;
};

/// How many engines there are, and which of two rivals gets in first.
struct Races : testing::TestWithParam<std::tuple<int, size_t>> {
  void TearDown() override { EXPECT_THAT(cluster.findings(), IsEmpty()); }

  void race(const std::function<void()>& zero, const std::function<void()>& one) {
    (first == 0 ? zero : one)();
    (first == 0 ? one : zero)();
    cluster.settle(first);
  }

  void lay_table() {
    cluster.grant("ada", "crown");
    cluster.play(0, "ada", {"trade bo", "offer crown"});
    cluster.play(1, "bo", {"trade ada", "offer 20"});
    cluster.play(0, "ada", {"trade", "deal"});
    cluster.play(1, "bo", {"trade"});
  }

  Cluster cluster{std::get<0>(GetParam())};
  size_t first = std::get<1>(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Economy, Races,
                         testing::Combine(testing::Values(1, 2), testing::Values(0U, 1U)));

TEST_P(Races, TwoBuyersForAShopsLastItem) {
  race([&] { cluster.start(0, "ada", "buy crown"); }, [&] { cluster.start(1, "bo", "buy crown"); });
  EXPECT_EQ(cluster.wealth(first == 0 ? "ada" : "bo", "crown"), std::pair(Coins{40}, 1));
  EXPECT_EQ(cluster.wealth(first == 0 ? "bo" : "ada", "crown"), std::pair(Coins{50}, 0));
  EXPECT_EQ(cluster.replies[first == 0 ? "bo" : "ada"].error.value().code, "sold_out");
}

TEST_P(Races, TwoBuyersForAStallsLastItem) {
  cluster.grant("cy", "rake");
  cluster.play(0, "cy", {"stock rake for 10"});
  race([&] { cluster.start(0, "ada", "buy rake for 10"); },
       [&] { cluster.start(1, "bo", "buy rake for 10"); });
  EXPECT_EQ(cluster.wealth(first == 0 ? "ada" : "bo", "rake"), std::pair(Coins{40}, 1));
  EXPECT_EQ(cluster.wealth(first == 0 ? "bo" : "ada", "rake"), std::pair(Coins{50}, 0));
  EXPECT_EQ(cluster.wealth("cy", "rake"), std::pair(Coins{60}, 0));
}

TEST_P(Races, DeathInMidTrade) {
  lay_table();
  const auto strike = [](Transaction& tx) {
    kill(tx, tx.open<Agent>(id_named(tx, "ada")), "a piano");
    return Reply{};
  };
  race([&] { cluster.node(0).run(strike, {}); }, [&] { cluster.start(1, "bo", "deal"); });
  EXPECT_EQ(cluster.wealth("ada", "crown"), std::pair(Coins{0}, 0));
  EXPECT_EQ(cluster.wealth("bo", "crown"),
            first == 0 ? std::pair(Coins{50}, 0) : std::pair(Coins{30}, 1));
  cluster.start(0, "cy", "take crown");
  cluster.settle(0);
  EXPECT_EQ(cluster.replies["cy"].ok, first == 0);
}

TEST_P(Races, ASwapJustBeforeConfirming) {
  cluster.grant("ada", "bun");
  lay_table();
  const auto swap = [&] {
    for (const auto* line : {"retract crown", "offer bun", "deal"}) cluster.start(0, "ada", line);
  };
  race(swap, [&] { cluster.start(1, "bo", "deal"); });
  EXPECT_EQ(cluster.wealth("bo", "bun").second, 0);
  EXPECT_EQ(cluster.wealth("bo", "crown"), std::pair(Coins{30}, first == 0 ? 0 : 1));
  EXPECT_EQ(cluster.wealth("ada", "crown"),
            first == 0 ? std::pair(Coins{50}, 1) : std::pair(Coins{70}, 0));
  EXPECT_EQ(cluster.replies["bo"].ok, first == 1);
}

TEST_P(Races, AnOldButtonAgreesToNothing) {
  lay_table();
  const Action deal = cluster.replies["bo"].actions.front();
  cluster.play(first, "ada", {"retract crown", "deal"});
  cluster.play(first, "bo", {"trade"});
  cluster.start(first, "bo", deal.line, deal.at.value());
  cluster.settle(first);
  EXPECT_EQ(cluster.replies["bo"].error.value().code, "stale");
}

TEST(Nodes, StrangersAtTheBankNeverConflict) {
  Cluster cluster(2);
  for (const auto* line : {"borrow 5", "repay 2", "borrow 3"}) {
    cluster.start(0, "ada", line);
    cluster.start(1, "bo", line);
    cluster.settle(0);
  }
  EXPECT_EQ(cluster.wealth("bo", "").first, 56);
  EXPECT_EQ(cluster.node(0).counts().conflicts + cluster.node(1).counts().conflicts, 0U);
}

TEST(Nodes, RandomDealingOnThreeKeepsEveryInvariant) {
  constexpr std::array names{"ada", "bo", "cy"};
  constexpr std::array lines{"borrow 7",   "repay",       "buy crown",     "buy crown for 99",
                             "sell crown", "stock crown", "unstock crown", "trade ada",
                             "trade bo",   "trade",       "offer crown",   "offer 3",
                             "retract",    "deal",        "deal",          "pay bo 2",
                             "iou 3",      "drop crown",  "take",          "redeem note",
                             "offer note"};
  Cluster cluster(3);
  auto dice = Dice::seeded("dealing");
  for (int round = 0; round < (is_long_run() ? 50'000 : 600); ++round) {
    const auto number = static_cast<size_t>(dice.below(3));
    const auto* name = dice.pick(names);
    cluster.start(number, name, dice.pick(lines));
    if (dice.chance(40)) cluster.node(static_cast<size_t>(dice.below(3))).flush();
  }
  cluster.settle(0);
  EXPECT_GT(cluster.node(0).counts().conflicts, 0U);
  EXPECT_THAT(cluster.findings(), IsEmpty());
}

TEST(Audits, FindForgedCoinsExtraPropsAndStrandedEscrow) {
  Cluster cluster(1);
  cluster.grant("ada", "crown");
  cluster.play(0, "ada", {"trade bo", "offer crown", "offer 5"});
  arrange(cluster.node(0), [](Transaction& tx) {
    const AgentId& ada = id_named(tx, "ada");
    Prop twin = *set_aside_for(tx, ada, trade_keeper).front();
    twin.id = PropId("twin");
    hand_over(tx, tx.put(twin), ada);
    tx.erase<TradeSide>(ada);
    ++tx.open<Purse>(ada).coins;
  });
  EXPECT_THAT(cluster.findings(),
              testing::UnorderedElementsAre(HasSubstr("151 coins exist, but 150 were lent"),
                                            HasSubstr("more than 1 of crown"),
                                            HasSubstr("stranded in escrow"),
                                            HasSubstr("stranded in escrow")));
}

}  // namespace
}  // namespace labyrinth
