#include "game/tower/arena.hpp"

namespace labyrinth {
namespace {

const Drawing landing_with_rift{"######", "#R@.<#", "######"};

DeckFiles sealed_tower() {
  return {{"towers/all.json", R"({"id": "keep", "name": "Keep", "parts": false, "storeys": [
             {"zone": "materials", "sealed": true}, {"zone": "materials", "sealed": true}]})"},
          {"props/all.json", R"([{"name": "Sun", "tags": ["relic"]},
                                 {"name": "Moon", "tags": ["relic"]}])"},
          {"endings/all.json", R"({"name": "Sky", "summit": true, "description": "The truth."})"},
          {"creatures/all.json", R"({"id": "b", "name": "bear", "health": 900,
             "attack": {"damage": 90, "accuracy": 100}})"}};
}

TEST(Seals, WantARelicAndTheRiftKeepsTheClimbWoundsAndAll) {
  Arena arena(sealed_tower(), {landing_with_rift}, {{"tower", "keep"}});
  arena.edit([](Transaction&, climbing::Climber& climber) { climber.body.wounds = 7; });
  const int core = arena.number("core");
  EXPECT_EQ(arena.refusal("ascend"), "sealed");
  EXPECT_EQ(arena.refusal("home"), "in_climb");
  arena.play("retreat");
  EXPECT_TRUE(arena.climb().is_null());
  arena.send("host", "grant Ada sun");
  arena.wait(std::chrono::hours(1));
  arena.play("climb");
  EXPECT_EQ(arena.number("core"), core);
  EXPECT_THAT(arena.told("ascend"), HasSubstr("in the seal"));
  EXPECT_EQ(arena.number("depth"), 2);
}

TEST(Seals, EachTakesADifferentRelicAndStaysOpenInTheNextLife) {
  Arena arena(sealed_tower(), {landing_with_rift}, {{"tower", "keep"}});
  arena.send("host", "grant Ada sun");
  arena.play("ascend");
  arena.draw({landing_with_rift});
  arena.send("host", "grant Ada sun");
  EXPECT_EQ(arena.refusal("ascend"), "sealed");

  arena.draw({{"####", "#@b#", "####"}});
  arena.play("fight last-stand");
  EXPECT_EQ(arena.data("Ada", "me")["alive"], Value(false));
  arena.wait(std::chrono::minutes(11));
  arena.play("look");
  arena.send("host", "grant Ada moon");
  for (const auto* line : {"climb", "ascend"}) {
    arena.play(line);
    arena.draw({landing_with_rift});
  }
  const Reply top = arena.play("ascend");
  EXPECT_THAT(text_of(top), HasSubstr("The truth."));
  EXPECT_EQ(top.data["record"]["won"], Value(true));
  EXPECT_EQ(arena.data("Bo", "record " + std::string(top.data["record"]["id"].text()))["record"],
            top.data["record"]);
  EXPECT_EQ(arena.data("Bo", "scores")["scores"].at(0), top.data["record"]);
}

TEST(Seals, AClimbOutlastsTheTurningAndTheNextIsSealedAgain) {
  DeckFiles files = sealed_tower();
  files["omens/all.json"] = R"({"name": "Calm"})";
  Arena arena(files, {landing_with_rift}, {{"tower", "keep"}});
  arena.send("host", "grant Ada sun");
  arena.play("ascend");
  arena.draw({landing_with_rift});
  const Value floor = arena.view("Ada")["terrain"];
  arena.wait(std::chrono::days(29));
  EXPECT_THAT(arena.told("look"), HasSubstr("The world has turned"));
  EXPECT_EQ(arena.view("Ada")["terrain"], floor);
  arena.send("host", "grant Ada moon");
  EXPECT_THAT(arena.told("ascend"), HasSubstr("You have bought everyone 1 day"));
  arena.play("climb");
  arena.draw({landing_with_rift});
  EXPECT_EQ(arena.refusal("ascend"), "sealed");
}

TEST(TheTower, HasOnePlanForEveryone) {
  TestWorld world(bare_tower({}));
  world.send("Ada", "climb");
  world.send("Bo", "climb");
  EXPECT_EQ(world.view("Ada")["terrain"], world.view("Bo")["terrain"]);
  world.send("Ada", "explore");
  EXPECT_EQ(world.view("Bo")["climb"]["turn"], Value(0));
}

TEST(Dreams, ShareTheDaysSeedAndOnlyTheFirstIsRanked) {
  TestWorld world(bare_tower({}));
  world.send("Ada", "dream");
  world.send("Bo", "dream");
  const Value today = world.view("Ada")["terrain"];
  EXPECT_EQ(world.view("Bo")["terrain"], today);
  EXPECT_EQ(world.view("Ada")["climb"]["max_core"], Value(40));
  for (const auto* line : {"wake", "dream", "wake"}) EXPECT_EQ(world.code("Ada", line), "ok");
  EXPECT_EQ(world.data("Ada", "scores dream")["scores"].size(), 1);
  world.wait(std::chrono::days(1));
  world.send("Ada", "dream");
  EXPECT_NE(world.view("Ada")["terrain"], today);
}

TEST(Dreams, StartAgainOnceAskedTwice) {
  TestWorld world(bare_tower({}));
  for (const auto* line : {"dream", "wait", "climb anew"}) world.send("Ada", line);
  EXPECT_EQ(world.view("Ada")["climb"]["turn"], Value(1));
  const Value again = world.data("Ada", "climb anew")["climb"];
  EXPECT_EQ(again["turn"], Value(0));
  EXPECT_EQ(again["dream"], Value(true));
}

TEST(Dreams, HaveNothingAtStake) {
  Arena arena(sealed_tower(), {landing_with_rift}, {{"tower", "keep"}});
  arena.play("retreat");
  arena.send("host", "grant Ada sun");
  arena.play("dream");
  arena.draw({{"####", "#@b#", "####"}});
  EXPECT_THAT(arena.told("fight last-stand"), HasSubstr("all a dream"));
  EXPECT_EQ(arena.data("Ada", "me")["alive"], Value(true));
  EXPECT_THAT(arena.carried("Ada"), ElementsAre("sun"));
  EXPECT_THAT(arena.told("climb"), HasSubstr("kept your place"));
}

TEST(Seals, MayAlsoAskAQuestionAndKeepNoRelicUntilItIsAnswered) {
  DeckFiles files = sealed_tower();
  files["questions/all.json"] =
      R"j({"name": "Why", "description": "Ask the moon.", "when": "carries(moon)"})j";
  Arena arena(files, {landing_with_rift}, {{"tower", "keep"}});
  arena.send("host", "grant Ada sun");
  EXPECT_THAT(arena.told("ascend"), HasSubstr("and an answer. Ask the moon."));
  arena.send("host", "grant Ada moon");
  EXPECT_THAT(arena.told("ascend"), HasSubstr("in the seal"));
  arena.draw({landing_with_rift});
  EXPECT_THAT(arena.told("ascend"), HasSubstr("in the seal")) << "the refusal took a Relic";
}

TEST(Dreams, ADozeLeavesTheShiftToTheDreamerAndKeepsNoRecord) {
  DeckFiles files = sealed_tower();
  files["towers/nap.json"] = R"({"name": "Forty Winks", "tags": "lesson", "parts": false,
    "creatures": 0, "storeys": [{"zone": "materials"}]})";
  Arena arena(files, {landing_with_rift}, {{"tower", "keep"}});
  arena.play("retreat");
  arena.play("doze");
  arena.draw({{"########", "#@..%.<#", "########"}, {"########", "#.....<#", "########"}});
  Reply reply = arena.play("explore");
  EXPECT_EQ(arena.number("timeline"), 1);
  ASSERT_EQ(reply.actions.at(0).line, "shift 2");
  for (int press = 0; press < 5 && reply.data.find("climb"); ++press)
    reply = arena.press("Ada", reply.actions.at(0));
  EXPECT_THAT(text_of(reply), HasSubstr("The truth."));
  EXPECT_FALSE(reply.data.find("record"));
  EXPECT_THAT(arena.told("dream"), HasSubstr("this first try is the one that counts"));
}

}  // namespace
}  // namespace labyrinth
