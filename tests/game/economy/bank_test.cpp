#include "game/agents/character.hpp"
#include "game/economy/bazaar.hpp"

namespace labyrinth {
namespace {

TEST(Bank, LendsWithinCreditAndTakesItBack) {
  Bazaar world;
  const Reply lent = world.click(
      "ada", world.click("ada", world.send("ada", "look"), "Eliza's bank"), "Borrow 30");
  EXPECT_EQ(world.coins("ada"), 30);
  EXPECT_EQ(world.debt("ada"), 30);
  EXPECT_EQ(world.code("ada", "borrow 1"), "over_credit");
  EXPECT_EQ(world.code("ada", "repay 31"), "overpaid");
  EXPECT_THAT(lent.actions.front().line, Not(HasSubstr("repay")));
  world.click("ada", world.send("ada", "bank"), "Repay 30");
  EXPECT_EQ(world.coins("ada") + world.debt("ada"), 0);
  EXPECT_EQ(world.code("ada", "repay"), "no_debt");
  EXPECT_EQ(world.number("ada", "bank", "credit"), 30) << "a round trip earns no credit";
}

TEST(Bank, RefusesEveryBadAmountAndChangesNothing) {
  Bazaar world;
  world.enrich("ada", 50);
  world.grant("ada", "bun");
  world.play("ada", {"borrow 5", "trade bo"});
  for (const std::string amount : {"-5", "0", "1000001", "9223372036854775807",
                                   "99999999999999999999999", "1.5", "lots", "nan", "1e99"}) {
    for (const std::string line : {"borrow {}", "repay {}", "pay bo {}", "iou {}", "offer {} coins",
                                   "stock bun for {}", "sell bun for {}", "buy bun for {}"}) {
      const Reply reply = world.send("ada", fmt::format(fmt::runtime(line), amount));
      ASSERT_FALSE(reply.ok) << line << amount;
      EXPECT_THAT(reply.error->code, testing::AnyOf("bad_amount", "bad_arguments"))
          << line << amount;
    }
  }
  EXPECT_EQ(world.coins("ada"), 55);
  EXPECT_EQ(world.debt("ada"), 5);
}

TEST(Bank, ChargesInterestOnlyOnDaysPlayed) {
  Bazaar world({}, {{"interest", "10"}});
  world.enrich("ada", 10);
  world.play("ada", {"borrow 30"});
  world.wait(std::chrono::days(100));
  EXPECT_THAT(world.text("ada", "look"), HasSubstr("You owe Eliza 33 coins"));
  world.wait(std::chrono::hours(23));
  EXPECT_EQ(world.debt("ada"), 33);
  world.play_days("ada", 1);
  world.play("ada", {"repay 36"});
  EXPECT_EQ(world.coins("ada"), 4);
  EXPECT_EQ(world.bank().till, 6) << "interest is paid in coins that exist";
  EXPECT_EQ(world.number("ada", "bank", "credit"), 30 + 4 * 6);
}

TEST(Bank, CreditFollowsKarma) {
  Bazaar world;
  arrange(world.engine(), [](Transaction& tx) {
    tx.open<Character>(id_named(tx, "ada")).karma = 4;
    tx.open<Character>(id_named(tx, "bo")).karma = -40;
  });
  EXPECT_EQ(world.number("ada", "bank", "credit"), 50);
  EXPECT_EQ(world.code("bo", "borrow 1"), "over_credit");
}

TEST(Bank, NobodyProfitsFromBorrowingHandingOverAndDying) {
  Bazaar world;
  world.grant("bo", "rake");
  world.play("bo", {"stock rake for 5"});
  world.play("ada",
             {"borrow 30", "iou 30", "drop note", "buy bun", "buy nail", "buy nail", "trade bo"});
  for (const auto* line : {"pay bo 1", "offer 1", "buy rake for 5"})
    EXPECT_EQ(world.code("ada", line), "marked_coins") << line;
  for (const auto* line : {"offer bun", "stock bun"})
    EXPECT_EQ(world.code("ada", line), "pledged") << line;
  world.play("bo", {"take note"});
  EXPECT_EQ(world.code("bo", "redeem note"), "not_honoured");

  world.grant("ada", "rake-plan");
  EXPECT_EQ(world.code("ada", "copy rake"), "marked_coins");
  world.play("ada", {"craft rake", "sell bun"});
  EXPECT_EQ(world.code("ada", "offer rake"), "pledged");
  EXPECT_EQ(world.code("ada", "pay bo 1"), "too_poor");
  EXPECT_EQ(world.coins("bo"), 0);
}

TEST(Bank, WhatWasBoughtOnCreditIsNeverLeftForOthers) {
  Bazaar world;
  world.play("ada", {"borrow 30", "buy bun", "buy nail", "drop bun"});
  world.slay("ada");
  EXPECT_EQ(world.code("bo", "take"), "unknown_prop");
  EXPECT_EQ(world.coins("ada"), 0);
  EXPECT_EQ(world.bank().till, 30) << "the coins of the dead go to the till";
  world.wait(std::chrono::hours(1));
  EXPECT_EQ(world.debt("ada"), 30);
  EXPECT_EQ(world.code("ada", "borrow 1"), "over_credit");
}

TEST(Bank, ABlueprintBoughtOnCreditMakesNothingToHandOver) {
  Bazaar world(DeckFiles{
      {"shops/more.json", R"({"name": "Plans", "venues": "bazaar", "sells": "rake-plan"})"}});
  world.grant("ada", "nail");
  world.grant("ada", "nail");
  world.play("ada", {"borrow 30", "buy rake plan", "craft rake"});
  EXPECT_EQ(world.code("ada", "stock rake"), "pledged");
}

TEST(Bank, RepayingFreesWhatWasBoughtOnCredit) {
  Bazaar world;
  world.play("ada", {"borrow 10", "buy bun"});
  world.enrich("ada", 10);
  world.play("ada", {"repay", "stock bun"});
}

TEST(Bank, DefaultBringsCollectorsWhoseErrandsWorkItOff) {
  Bazaar world(
      {{"scenes/a.json", scene_json("bailiff", "Pay up.\n* [Sweep]\n~ forgive_debt(100)\n-> END",
                                    R"("tags": "collector", "discovery": 0)")}});
  world.play("ada", {"borrow 30", "buy bun"});
  world.play_days("ada", 6);
  EXPECT_THAT(world.text("ada", "door 1"), Not(HasSubstr("Pay up")));
  world.play("ada", {"door 1"});
  world.play_days("ada", 1);
  EXPECT_EQ(world.coins("ada"), 0);
  EXPECT_EQ(world.debt("ada"), 17);
  EXPECT_EQ(world.code("ada", "borrow 1"), "in_default");
  EXPECT_EQ(world.code("ada", "buy nail"), "in_default");
  EXPECT_THAT(world.text("ada", "door 1"), HasSubstr("Pay up"));
  EXPECT_EQ(world.code("ada", "leave"), "locked_in");
  world.play("ada", {"choose 1"});
  EXPECT_EQ(world.bank().written_off, 17);
  EXPECT_EQ(world.number("ada", "bank", "credit"), (30 + 4 * 7) / 2);
}

TEST(Bank, ElizaBorrowsToPayForNewsAndDeedsButLessForRepeats) {
  Bazaar world({{"scenes/a.json", scene_json("chore", "Got {reward(8)}. {charge(100): Paid|Poor}.",
                                             R"("repeat": true)")}});
  for (const auto* told : {"Got 8. Poor", "Got 4.", "Got 2.", "Got 1.", "Got 0."})
    EXPECT_THAT(world.text("ada", "browse"), HasSubstr(told));
  world.play("ada", {"ink {reward(1000)}", "door 1", "gossip"});
  EXPECT_EQ(world.code("ada", "gossip"), "no_news");
  EXPECT_EQ(world.coins("ada"), 16);
  EXPECT_EQ(world.bank().eliza_owes, 16);
  EXPECT_THAT(world.text("ada", "ink {reward(-1)}"), HasSubstr("wants a whole number"));
}

TEST(Notes, PayTheBearerAsFarAsTheSignerCan) {
  Bazaar world;
  world.enrich("ada", 4);
  world.play("ada", {"iou 10", "drop note"});
  world.play("bo", {"take note"});
  EXPECT_THAT(world.text("bo", "redeem note"), HasSubstr("still good for 6"));
  world.slay("ada");
  world.wait(std::chrono::hours(1));
  world.enrich("ada", 20);
  world.click("bo", world.send("bo", "use note"), "Redeem");
  EXPECT_EQ(world.coins("bo"), 10);
  EXPECT_EQ(world.count("bo", "paper"), 0);
  for (int note = 0; note < 10; ++note) world.play("ada", {"iou 1"});
  EXPECT_EQ(world.code("ada", "iou 1"), "too_many");
}

}  // namespace
}  // namespace labyrinth
