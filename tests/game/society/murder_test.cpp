#include <iostream>

#include "game/society/bounties.hpp"
#include "game/society/parish.hpp"

namespace labyrinth::society {
namespace {

const Rules lawless{{"murder", "open"}, {"garden_wait", "1s"}};

/// Ada tries Bo again and again, in life after life, and `between` has its way before each try.
std::string outcomes(int attempts, std::string_view seed,
                     const std::function<void(TestWorld&)>& between = {}) {
  TestWorld world(DeckFiles{}, lawless, seed);
  world.send("bo", "look");
  std::string results;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (between) between(world);
    const Reply reply = world.send("ada", "murder bo");
    const bool murdered = reply.data["murdered"] == Value(true);
    EXPECT_TRUE(reply.ok);
    EXPECT_EQ(reply.data.find("died") != nullptr, !murdered);
    EXPECT_EQ(world.data("ada", "inspect bo")["alive"], Value(!murdered));
    results += murdered ? '1' : '0';
    world.wait(1s);
  }
  return results;
}

TEST(MurderOdds, AreEvenOverTwoThousandAndNoRunForetellsTheNext) {
  const std::string results = outcomes(2000, "1");
  const auto successes = std::ranges::count(results, '1');
  std::cout << successes << " of 2000 murders succeeded\n";
  // Three standard deviations.
  EXPECT_NEAR(static_cast<double>(successes), 1000, 67);
  std::map<std::string, std::array<double, 2>> after;
  for (size_t at = 3; at < results.size(); ++at)
    ++after[results.substr(at - 3, 3)].at(results[at] == '1');
  for (const auto& [run, next] : after)
    EXPECT_NEAR(next[0], next[1], 3.5 * std::sqrt(next[0] + next[1])) << run;
}

TEST(Murder, DependsOnTheWorldsSecretAndOnNothingThatAPlayerCanDo) {
  const std::string plain = outcomes(24, "1");
  EXPECT_NE(outcomes(24, "2"), plain);
  const auto fidget = [](TestWorld& world) {
    for (const auto* line : {"browse", "murder nobody", "murder ada", "step n", "ghost Hm."})
      world.send("ada", line);
    world.wait(7s);
    world.restart();
  };
  EXPECT_EQ(outcomes(24, "1", fidget), plain);
}

TEST(Murder, SentAgainIsNotRolledAgain) {
  Parish world({}, lawless);
  const Command command{.line = "murder bo", .request_id = "once"};
  const std::string first = to_json(world.send("ada", command));
  world.wait(1s);
  EXPECT_EQ(to_json(world.send("ada", command)), first);
  EXPECT_EQ(world.karma("ada"), -3);
  EXPECT_EQ(world.number("ada", "me", "life") + world.number("bo", "me", "life"), 3);
}

TEST(Murder, ByDefaultNeedsTwoWhoAreSeasonedAwakeAndOutOfSanctuary) {
  Parish world;
  EXPECT_EQ(world.code("ada", "murder bo"), "too_fresh");
  world.season("ada");
  EXPECT_EQ(world.code("ada", "murder bo"), "too_fresh");
  EXPECT_EQ(world.code("bo", "murder ada"), "too_fresh");
  EXPECT_FALSE(offers(world.send("ada", "inspect bo"), "Murder"));
  world.season("bo");
  world.wait(1min);
  EXPECT_EQ(world.code("ada", "murder bo"), "away");
  world.move("bo", "chapel");
  EXPECT_EQ(world.code("ada", "murder bo"), "not_here");
  world.move("ada", "chapel");
  EXPECT_EQ(world.code("ada", "murder bo"), "sanctuary");
  EXPECT_EQ(world.karma("ada"), 0);
  for (const auto* name : {"ada", "bo"}) world.move(name, "green");
  EXPECT_TRUE(world.click("ada", world.send("ada", "inspect bo"), "Murder").ok);
  world.wait(10min);
  world.send("bo", "look");
  EXPECT_EQ(world.code("ada", "murder bo"), "too_fresh");
  EXPECT_EQ(Parish({}, {{"murder", "off"}}).code("ada", "murder bo"), "murder_off");
}

struct Manhunt : Parish {
  Manhunt()
      : Parish({{"scenes/s.json",
                 fmt::format(
                     "[{}, {}]",
                     scene_json("trail",
                                "{outlaw_name()}: {bounty_price()}\n* [Pounce]\n~ claim_bounty()",
                                R"("tags": "bounty", "discovery": 0)"),
                     scene_json("poster", "* [Pay]\n~ settle_bounty()\n~ claim_bounty()",
                                R"("tags": "wanted", "discovery": 0)"))}},
               {{"murder", "open"}, {"bounty_scenes", "100"}}) {}

  void outlaw_ada(Coins purse) {
    enrich("ada", purse);
    arrange(engine(),
            [](Transaction& tx) { post_bounty(tx, id_named(tx, "ada"), id_named(tx, "bo")); });
  }
};

TEST(Bounties, FollowAMurderAndComeOutOfTheMurderersPurse) {
  Manhunt world;
  std::string name;
  for (int number = 0; name.empty() || !world.alive(name); ++number) {
    name = fmt::format("k{}", number);
    world.send(name, "look");
    world.enrich(name, 40);
    world.play(name, {"murder bo"});
  }
  EXPECT_EQ(world.coins(name), 15);
  EXPECT_EQ(world.bank().escrow, 25);
  EXPECT_THAT(world.text("cy", "door 1"), HasSubstr(name + ": 25"));
  world.play("ada", {"hunt " + name});
  world.play("cy", {"choose 1"});
  world.play("ada", {"choose 1"});
  EXPECT_EQ(world.coins("cy"), 25);
  EXPECT_EQ(world.coins("ada"), 0);
}

TEST(Bounties, TakeNoBorrowedCoinsButAllThatIsEarnedLater) {
  Manhunt world;
  world.play("ada", {"borrow 30"});
  world.outlaw_ada(0);
  EXPECT_EQ(world.code("cy", "hunt ada"), "no_trail");
  EXPECT_EQ(world.code("ada", "bounty ada 5"), "marked_coins");
  world.enrich("ada", 10);
  EXPECT_THAT(world.text("ada", "look"), HasSubstr("Eliza moves 10 coins"));
  world.play("ada", {"duel cy"});
  world.play("cy", {"accept"});
  world.play("ada", {"yield"});
  EXPECT_EQ(world.coins("cy"), 10);
  EXPECT_EQ(world.debt("ada"), 30);
}

TEST(Bounties, GoToTheVictimIfSettledExpiredOrTheOutlawDies) {
  Manhunt world;
  world.outlaw_ada(25);
  world.play("ada", {"hunt ada", "choose 1"});
  EXPECT_EQ(world.coins("bo"), 25);
  world.outlaw_ada(25);
  world.play("cy", {"hunt ada", "leave"});
  EXPECT_EQ(world.code("cy", "hunt ada"), "no_trail");
  world.restart();
  world.wait(std::chrono::days(7));
  EXPECT_EQ(world.coins("bo"), 50);
  world.outlaw_ada(25);
  world.slay("ada");
  EXPECT_EQ(world.coins("bo"), 75);
  EXPECT_EQ(world.bank().escrow, 0);
}

TEST(Bounties, RefuseBadAmounts) {
  Manhunt world;
  world.outlaw_ada(25);
  world.enrich("cy", 10);
  for (const std::string amount : {"-5", "0", "1000001", "99999999999999999999", "lots", "1.5"}) {
    const Reply reply = world.send("cy", "bounty ada " + amount);
    EXPECT_EQ(reply.error.value().code, "bad_amount") << amount;
    EXPECT_THAT(reply.error->message, HasSubstr("from 1 to 1000000"));
  }
  EXPECT_EQ(world.code("cy", "bounty ada 11"), "too_poor");
  EXPECT_EQ(world.code("cy", "bounty bo 1"), "not_wanted");
  world.play("cy", {"bounty ada 10"});
  EXPECT_EQ(world.data("bo", "bounty")["bounties"]["ada"], Value(int64_t{35}));
}

}  // namespace
}  // namespace labyrinth::society
