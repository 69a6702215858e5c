#include "game/agents/nature.hpp"
#include "game/combat/combat_cards.hpp"
#include "game/economy/loans.hpp"
#include "game/society/parish.hpp"

namespace labyrinth::society {
namespace {

TEST(Karma, IsOneStandingVoteForEachPairAndNoneForOneself) {
  Parish world;
  world.play("ada", {"up bo", "up BO"});
  world.play("cy", {"up bo"});
  EXPECT_EQ(world.karma("bo"), 2);
  world.click("ada", world.send("ada", "inspect bo"), "Vote down");
  EXPECT_EQ(world.karma("bo"), 0);
  world.play("ada", {"abstain bo"});
  world.slay("bo");
  EXPECT_EQ(world.karma("bo"), 1);
  EXPECT_EQ(world.code("bo", "up bo"), "bad_target");
  EXPECT_EQ(world.code("bo", "down nobody"), "unknown_agent");
}

TEST(Karma, TheChartShowsEveryoneOrElseTheEndsAndTheReader) {
  Parish world;
  world.play("ada", {"up bo", "down cy"});
  const Reply small = world.send("ada", "world");
  EXPECT_EQ(small.picture, "chart");
  EXPECT_EQ(small.data["cycle"], Value(int64_t{1}));
  EXPECT_EQ(small.data["planet"], world.data("ada", "me")["planet"]);
  EXPECT_EQ(small.fields.back().value, "bo: 1, ada: 0, cy: -1");
  for (int number = 0; number < 30; ++number) {
    const auto name = fmt::format("k{}", number);
    world.send(name, "me");
    world.shift(name, number < 20 ? number + 2 : -2);
  }
  const Reply large = world.send("ada", "world");
  EXPECT_EQ(large.data["chart"]["bars"].as<Value::Array>()->size(), 24U);
  EXPECT_THAT(large.fields.back().value,
              testing::AllOf(testing::StartsWith("k19: 21"), HasSubstr("ada: 0"),
                             testing::EndsWith(": -2")));
}

TEST(Titles, AreKeptForGoodAndWithKarmaRaiseCreditAndRenown) {
  Parish world(
      DeckFiles{{"titles/t.json", R"({"name": "Liked", "when": "karma >= 2", "credit": 7})"}});
  const auto credit = [&] {
    Coins coins = 0;
    arrange(world.engine(),
            [&](Transaction& tx) { coins = credit_of(tx, id_named(tx, "bo")).credit; });
    return coins;
  };
  const Coins before = credit();
  world.play("ada", {"up bo"});
  EXPECT_EQ(credit(), before + 5);
  world.play("cy", {"up bo"});
  EXPECT_THAT(world.text("bo", "look"), HasSubstr("Eliza grants you a title: Liked"));
  EXPECT_EQ(credit(), before + 17);
  world.play("cy", {"abstain bo"});
  world.slay("bo");
  EXPECT_EQ(world.data("ada", "inspect bo")["titles"].at(0), "Liked");
  const Value standings = world.data("bo", "standings");
  EXPECT_EQ(standings["teams"].at(0)["label"], world.data("bo", "me")["team"]);
  EXPECT_EQ(standings["planets"].at(0)["value"], Value(int64_t{6}));
}

TEST(Traits, ComeAndGoWithWhatHappensAndChangeAFight) {
  Parish world(DeckFiles{
      {"traits/t.json", R"({"name": "Glum"})"},
      {"causes/c.json", R"({"name": "Glum", "when": "karma < -1", "until": "karma >= 0"})"},
      {"skills/s.json",
       R"j({"name": "Glum", "when": "has_trait(glum)", "bonus": {"health": -3}})j"}});
  const auto health = [&] { return *world.view("bo")["vigor"]["max"].as<int64_t>(); };
  const auto whole = health();
  world.shift("bo", -2);
  EXPECT_EQ(health(), whole - 3);
  world.shift("bo", 1);
  EXPECT_EQ(world.data("bo", "me")["traits"].at(0), "Glum");
  world.shift("bo", 1);
  EXPECT_THAT(world.text("bo", "look"), HasSubstr("A trait leaves you: Glum"));
  EXPECT_EQ(health(), whole);
}

DeckFiles with_amends() {
  const auto scene = [](std::string_view id) {
    return scene_json(id, "* [Sorry]\n~ atone()",
                      fmt::format(R"j("venue": "glass", "tags": "mirror", "repeat": true,
                                     "when": "owes_amends({})")j",
                                  id));
  };
  return {{"scenes/s.json", fmt::format("[{}, {}]", scene("one"), scene("two"))}};
}

TEST(Mirror, HoldsThoseFarBelowZeroWithOnlyEachOtherUntilTheyMakeAmends) {
  Parish world(with_amends());
  world.play("bo", {"say You are all turnips.", "haunt green"});
  world.shift("bo", -9);
  EXPECT_EQ(world.venue("bo"), "green");
  world.play("ada", {"down bo"});
  const Reply inside = world.send("bo", "look");
  EXPECT_THAT(text_of(inside), HasSubstr("your own voice: “You are all turnips.”"));
  EXPECT_EQ(inside.actions.front().label, "Face the glass");
  for (const auto* line : {"home", "explore", "travel green", "down ada"})
    EXPECT_EQ(world.code("bo", line), "mirrored") << line;
  world.shift("cy", -30);
  world.play("bo", {"ghost Let me out."});
  EXPECT_THAT(world.text("cy", "look"), HasSubstr("Let me out."));
  EXPECT_THAT(world.text("ada", "look"), Not(HasSubstr("Let me out.")));

  world.play("cy", {"browse", "choose 1", "browse"});
  world.click("cy", world.send("cy", "choose 1"), "Step out");
  EXPECT_EQ(world.venue("cy"), "home");
  EXPECT_EQ(world.karma("cy"), -5);
}

TEST(Mirror, IsNotEscapedByDeathButIsByVotesOrAModerator) {
  Parish world(with_amends());
  world.shift("bo", -10);
  world.slay("bo");
  EXPECT_EQ(world.code("bo", "say Hello, Garden."), "mirrored");
  world.wait(10min);
  EXPECT_EQ(world.venue("bo"), "glass");
  world.shift("bo", 5);
  EXPECT_EQ(world.code("bo", "home"), "ok");
  world.shift("bo", -5);
  EXPECT_EQ(world.code("ada", "unmirror bo"), "forbidden");
  world.play("host", {"unmirror bo"});
  EXPECT_EQ(world.code("bo", "home"), "ok");
}

TEST(Mirror, CannotBeFilledByThrowawayAccounts) {
  Parish world(with_amends());
  for (int voter = 0; voter < 12; ++voter)
    EXPECT_EQ(world.code(fmt::format("v{}", voter), "down bo"), voter < 4 ? "ok" : "too_new");
  EXPECT_EQ(world.karma("bo"), -4);
  world.play("v0", {"down bo", "abstain bo"});
  world.play("v5", {"down bo"});
  EXPECT_EQ(world.code("ada", "down bo"), "too_new");
  world.season("ada");
  world.play("ada", {"down bo"});
  EXPECT_EQ(world.karma("bo"), -5);
}

TEST(ShippedSociety, TheMirrorsOwnScenesLeadOutByItsButtons) {
  TestWorld world(shipped_decks(), {{"newcomer_downvotes", "10"}});
  world.send("ada", "say Turnips.");
  for (int voter = 0; voter < 10; ++voter) world.send(fmt::format("v{}", voter), "down ada");
  ASSERT_EQ(world.venue("ada"), "the-mirror");
  Dice dice = Dice::seeded("mirror");
  Reply reply = world.send("ada", "look");
  for (int press = 0; press < 300 && !offers(reply, "Step out through"); ++press) {
    reply = world.press("ada", reply.actions[0].at ? dice.pick(reply.actions) : reply.actions[0]);
    ASSERT_THAT(text_of(reply), Not(HasSubstr("The story stops")));
  }
  EXPECT_EQ(world.code("ada", "home"), "ok");
  EXPECT_EQ(world.data("ada", "me")["titles"].at(0), "Twice Reflected");

  arrange(world.engine(), [](Transaction& tx) {
    const Catalogue& cards = tx.cards();
    EXPECT_GE(cards.all<DaemonCard>().size(), 12U);
    for (const auto* daemon : cards.all<DaemonCard>()) {
      EXPECT_TRUE(cards.find("temperament", daemon->temperament)) << daemon->name;
      EXPECT_EQ(cards.listed<SkillCard>("daemon:" + daemon->id.text).size(), 1U) << daemon->name;
    }
  });
}

}  // namespace
}  // namespace labyrinth::society
