#include "game/economy/bazaar.hpp"

namespace labyrinth {
namespace {

TEST(Shops, PricesRiseAsShelvesEmptyAndSettleAgain) {
  Bazaar world;
  world.enrich("ada", 100);
  const Reply shop = world.click("ada", world.send("ada", "look"), "Stores");
  EXPECT_EQ(world.click("ada", shop, "Buy bun for 10").data["price"], 10);
  EXPECT_EQ(world.click("ada", shop, "Buy bun for 10").error->code, "price_changed");
  for (const int price : {12, 14, 17}) EXPECT_EQ(world.number("ada", "buy bun", "price"), price);
  EXPECT_EQ(world.code("ada", "buy bun"), "sold_out");
  world.wait(std::chrono::days(3));
  EXPECT_EQ(world.number("ada", "buy bun", "price"), 10);
  world.play("ada", {"door 1"});
  EXPECT_EQ(world.code("ada", "buy bun"), "no_shop");
}

TEST(Shops, AGlutSoonPaysNothingAndNoRoundTripPays) {
  Bazaar world;
  world.enrich("bo", 100);
  for (const std::string ware : {"crown", "bun", "nail"}) {
    const Coins before = world.coins("bo");
    world.play("bo", {"buy " + ware, "sell " + ware});
    EXPECT_LT(world.coins("bo"), before) << ware;
  }
  for (int bun = 0; bun < 12; ++bun) world.grant("ada", "bun");
  while (world.send("ada", "sell bun").ok) {
  }
  EXPECT_EQ(world.code("ada", "sell bun"), "not_wanted");
  EXPECT_LT(world.coins("ada"), 20);
  EXPECT_EQ(world.code("ada", "sell shirt"), "not_wanted");
  EXPECT_EQ(world.code("ada", "sell watch"), "not_wanted");
}

TEST(Stalls, SellWhileTheirKeeperIsAway) {
  Bazaar world;
  world.grant("ada", "rake");
  world.play("ada", {"stock rake for 40", "door 1"});
  world.enrich("bo", 50);
  world.wait(std::chrono::days(6));
  world.restart();
  EXPECT_EQ(world.code("bo", "buy rake"), "price_changed");
  EXPECT_TRUE(world.click("bo", world.send("bo", "stalls"), "Buy rake for 40").ok);
  EXPECT_THAT(world.text("ada", "look"), HasSubstr("Your stall sold the rake to bo"));
  EXPECT_EQ(world.coins("ada"), 38);
  EXPECT_EQ(world.count("bo", "rake"), 1);
}

TEST(Stalls, KeepNothingFromDeathOrAbsence) {
  Bazaar world;
  world.grant("ada", "crown");
  world.play("ada", {"stock crown for 999"});
  EXPECT_EQ(world.code("host", "grant bo crown"), "none_left");
  world.slay("ada");
  world.play("bo", {"take crown", "stock crown for 999"});
  world.wait(std::chrono::days(8));
  EXPECT_THAT(world.text("bo", "props"), HasSubstr("You keep a memento"));
  world.grant("cy", "crown");
}

TEST(Trade, IsPlayedByButtonsAlone) {
  Bazaar world;
  world.grant("ada", "crown");
  world.enrich("bo", 9);
  Reply ada = world.click(
      "ada", world.click("ada", world.send("ada", "look"), "Trade with someone"), "Trade with bo");
  world.click("ada", world.click("ada", ada, "Offer something"), "Crown");
  Reply bo = world.click("bo", world.send("bo", "look"), "ada would like to trade");
  bo = world.click("bo", world.click("bo", bo, "Offer something"), "5 coins");
  world.click("bo", bo, "It's a deal");
  world.restart();
  world.click("ada", world.click("ada", world.send("ada", "look"), "See the trade"), "It's a deal");
  EXPECT_EQ(world.coins("ada"), 5);
  EXPECT_EQ(world.coins("bo"), 4);
  EXPECT_EQ(world.count("bo", "crown"), 1);
}

TEST(Trade, EveryEndingGivesTheEscrowBack) {
  const std::vector<std::function<void(Bazaar&)>> endings{
      [](Bazaar& world) { world.play("bo", {"nodeal"}); },
      [](Bazaar& world) { world.play("bo", {"door 1"}); },
      [](Bazaar& world) { world.play("bo", {"trade cy"}); },
      [](Bazaar& world) { world.slay("bo"); },
      [](Bazaar& world) {
        world.restart();
        world.wait(std::chrono::minutes(11));
      }};
  for (const auto& end : endings) {
    Bazaar world;
    world.grant("ada", "crown");
    world.enrich("ada", 9);
    world.play("bo", {"trade ada"});
    world.play("ada", {"trade bo", "offer crown", "offer 9", "deal"});
    EXPECT_EQ(world.coins("ada") + world.count("ada", "crown"), 0);
    end(world);
    EXPECT_THAT(world.text("ada", "look"), HasSubstr("The trade is off"));
    EXPECT_EQ(world.coins("ada"), 9);
    EXPECT_EQ(world.count("ada", "crown"), 1);
  }
}

TEST(Trade, HappensWholeOrNotAtAll) {
  Bazaar world({}, {{"carry_base", "13"}, {"carry_per_strength", "0"}});
  for (const auto* name : {"ada", "bo"}) world.grant(name, "anvil");
  world.grant("bo", "crown");
  world.play("ada", {"trade bo", "offer anvil"});
  world.play("bo", {"trade ada", "offer crown", "deal"});
  world.play("ada", {"trade"});
  EXPECT_EQ(world.code("ada", "deal"), "too_heavy");
  EXPECT_EQ(world.count("ada", "crown"), 0);
  world.play("bo", {"offer anvil", "deal"});
  world.play("ada", {"trade", "deal"});
  EXPECT_EQ(world.count("ada", "crown"), 1);
}

TEST(Crafting, CopiesWearOutAndOriginalsDoNot) {
  Bazaar world;
  world.grant("ada", "rake-plan");
  EXPECT_THAT(world.text("ada", "craft rake"), HasSubstr("nail (×2) from Lane"));
  world.enrich("ada", 5);
  const Reply copied = world.click("ada", world.send("ada", "look rake plan"), "Copy it");
  world.play("ada", {"drop " + std::string(copied.data["prop"]["id"].text())});
  world.play("bo", {"take"});
  EXPECT_EQ(world.code("bo", "copy rake"), "not_original");
  for (const auto* name : {"ada", "bo"}) {
    for (int nail = 0; nail < 6; ++nail) world.grant(name, "nail");
    world.click(name, world.send(name, "look"), "Craft a rake");
    world.play(name, {"craft rake"});
  }
  EXPECT_EQ(world.code("ada", "craft rake"), "ok");
  EXPECT_EQ(world.code("bo", "craft rake"), "unknown_prop");
  EXPECT_THAT(world.carried("bo"), ElementsAre("nail", "nail", "rake", "rake", "shirt", "watch"));
}

TEST(Counts, LoweringOneOnlyStopsNewProps) {
  const auto pearls = [](int count) {
    return DeckFiles{
        {"props/pearl.json", fmt::format(R"({{"name": "pearl", "count": {}}})", count)}};
  };
  Bazaar world(pearls(3));
  for (int pearl = 0; pearl < 3; ++pearl) world.grant("ada", "pearl");
  world.restart(bazaar(pearls(1)));
  EXPECT_EQ(world.code("host", "grant bo pearl"), "none_left");
  EXPECT_EQ(world.count("ada", "pearl"), 3);
}

}  // namespace
}  // namespace labyrinth
