#include "game/support/test_world.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/json.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

const std::string two_steps = "One.\n* [A] Two.\n** [B] Three.\n-> END\n* [Z] -> END";
const std::string three_venues =
    R"([{"name": "Hall", "default": true}, {"name": "Attic"}, {"name": "Cellar"}])";

TEST(Scenes, AStalePressIsRefusedWithThePresentPassage) {
  TestWorld world({{"scenes/a.json", scene_json("a", two_steps)}});
  const Reply first = world.send("ada", "browse");
  EXPECT_EQ(to_json(first.data["scene"]["choices"]), R"(["A","Z"])");
  EXPECT_EQ(text_of(world.press("ada", first.actions[0])), "Two.");

  const Reply again = world.press("ada", first.actions[0]);
  EXPECT_EQ(again.error->code, "stale");
  EXPECT_THAT(again.text, ElementsAre("Two."));
  EXPECT_EQ(again.actions[0].label, "B");
  EXPECT_EQ(world.code("ada", "choose 2"), "bad_choice");
  EXPECT_EQ(world.data("ada", "choose 1")["scene"]["ended"], true);
  EXPECT_EQ(world.code("ada", "choose 1"), "no_scene");
  EXPECT_EQ(world.data("ada", "browse")["found"], "nothing") << "once a life";
}

TEST(Scenes, OneUnderWaySurvivesARestartAndAnEditOfItsCard) {
  TestWorld world({{"scenes/a.json", scene_json("a", two_steps)}});
  world.send("ada", "browse");
  world.send("ada", "choose 1");
  world.restart(DeckFiles{{"scenes/a.json", scene_json("a", "Rewritten.")}});
  const Reply shown = world.send("ada", "look");
  EXPECT_EQ(shown.text.back(), "Two.");
  EXPECT_EQ(text_of(world.press("ada", shown.actions[0])), "Three.");
  EXPECT_THAT(world.text("bo", "browse"), HasSubstr("Rewritten."));
}

TEST(Scenes, HoldAnAgentUntilTheyLeaveOrGoHome) {
  TestWorld world({{"scenes/a.json", scene_json("a", two_steps)}});
  for (const auto* way_out : {"leave", "home"}) {
    EXPECT_EQ(world.data("ada", "browse")["found"], "scene");
    for (const auto* line : {"browse", "explore", "ink Hi."})
      EXPECT_EQ(world.code("ada", line), "in_scene");
    EXPECT_EQ(world.code("ada", way_out), "ok");
  }
}

TEST(Scenes, OneLeftWithAGiftIsNotFoundAgain) {
  TestWorld world({{"props/a.json", R"({"name": "gem", "discovery": 0})"},
                   {"scenes/a.json", scene_json("a", "~ give(\"gem\")\n" + two_steps)}});
  for (const auto* line : {"browse", "leave", "browse"}) world.send("ada", line);
  EXPECT_THAT(world.carried("ada"), ElementsAre("gem"));
}

TEST(Scenes, AnImmediateOneComesFirstAndAPublicOneIsSeen) {
  TestWorld world({{"scenes/a.json", scene_json("loud", "A fanfare.", R"("type": "public")")},
                   {"scenes/b.json", scene_json("first", "A whisper.", R"("type": "immediate")")},
                   {"scenes/c.json", scene_json("never", "No.", R"json("when": "life > 1")json")}});
  for (const auto* name : {"a", "b", "c", "d", "e"})
    EXPECT_EQ(world.data(name, "browse")["scene"]["id"], "first");
  EXPECT_EQ(world.data("a", "browse")["scene"]["id"], "loud");
  EXPECT_EQ(world.data("a", "browse")["found"], "nothing");
  EXPECT_THAT(world.text("b", "me"),
              testing::AllOf(HasSubstr("A fanfare."), Not(HasSubstr("whisper"))));
}

TEST(Scenes, GotoTeleportsAndVenuesCannotPassAnAgentRoundForEver) {
  TestWorld world(
      {{"venues/venues.json", R"([{"name": "Hall", "default": true},
                      {"name": "Attic", "on_enter": "VAR state = \"goto:cellar\"\nThe floor gives."},
                      {"name": "Cellar", "on_enter": "VAR state = \"goto:attic\"\nUp!"}])"},
       {"scenes/a.json", scene_json("a", "VAR state = 0\nOff.\n~ state = \"goto:venue:attic\"")}});
  const Reply reply = world.send("ada", "browse");
  EXPECT_THAT(text_of(reply), HasSubstr("Off.\nThe floor gives."));
  EXPECT_EQ(reply.data["venue"], "cellar");
}

TEST(Scenes, AGreetingThatBeganUnseenIsShownNext) {
  TestWorld world(DeckFiles{
      {"venues/venues.json", R"({"name": "Hall", "on_enter": "Who goes?\n* [Me] -> END"})"}});
  EXPECT_THAT(world.text("ada", "me"), HasSubstr("Who goes?"));
  EXPECT_THAT(world.text("ada", "me"), Not(HasSubstr("Who goes?")));
  EXPECT_EQ(world.code("ada", "choose 1"), "ok");
}

TEST(Scenes, FunctionsReadAndChangeTheAgent) {
  TestWorld world(
      {{"props/a.json", R"({"name": "oar", "count": 1, "utility": "Row", "discovery": 0})"},
       {"scenes/a.json",
        scene_json("a",
                   R"({player_name()} {life()} {karma()} {has("oar")} {give("oar")} {give("oar")}
                       {can("row")} {take("oar")} {take("oar")} {check("finesse", -5)} {check("finesse", 14)}
                       ~ give("oat"))")}});
  const Reply reply = world.send("ada", "browse");
  EXPECT_THAT(std::vector(reply.text.begin() + 1, reply.text.end()),
              ElementsAre("ada 1 0 false true false", "true true false true false",
                          "You now have an oar.", "You part with the oar.",
                          testing::AllOf(HasSubstr("line 3"), HasSubstr("\"oar\"?"))));
}

TEST(Scenes, CanAskWhereTheAgentHasBeen) {
  TestWorld world({{"venues/venues.json", three_venues}});
  world.send("ada", "look");
  EXPECT_EQ(world.text("ada", R"(ink {visited("Hall")} {visited("attic")})"), "true false");
}

TEST(Scenes, AnAgentReadsTheBestLocale) {
  TestWorld world(
      {{"scenes/a.json", fmt::format("[{},{},{}]", scene_json("a", "Bonjour.", R"("locale": "fr")"),
                                     scene_json("a", "Hello.", R"("locale": "vt")"),
                                     scene_json("a", "Oi.", R"("locale": "pt_BR")"))}});
  for (const auto& [tag, greeting] :
       Rules{{"fr-CA", "Bonjour."}, {"pt", "Oi."}, {"de", "Hello."}, {"en", "Hello."}}) {
    world.send(tag, "locale " + tag);
    EXPECT_EQ(world.text(tag, "browse"), greeting);
  }
  EXPECT_EQ(world.code("ada", "locale Klingon"), "bad_arguments");
}

TEST(Scenes, ATranslationInAnotherVenueIsWarnedOf) {
  EXPECT_THAT(problems_of({{"venues/venues.json", three_venues},
                           {"scenes/a.json", scene_json("a", "Hello.", R"("venue": "hall")")},
                           {"scenes/b.json",
                            scene_json("a", "Salut.", R"("venue": "attic", "locale": "fr")")}}),
              HasSubstr("a translation is found where"));
}

TEST(Dungeons, ALockingOneWarnsThenHoldsAndCarriesItsVariables) {
  TestWorld world(
      {{"dungeons/a.json",
        R"({"name": "Well", "scenes": ["top", "bottom"], "locking": true, "warning": "It is deep."})"},
       {"scenes/a.json", scene_json("top", "VAR rope = 1\n* [Tie] \n~ rope = 7\n-> END")},
       {"scenes/b.json",
        scene_json("bottom", "VAR rope = 0\nRope: {rope}.\n* [Climb] Out.\n-> END")}});
  EXPECT_THAT(world.text("ada", "browse"), HasSubstr("It is deep."));
  EXPECT_EQ(world.data("ada", "choose 2")["scene"]["ended"], true);
  world.send("ada", "browse");
  world.send("ada", "choose 1");
  for (const auto* line : {"leave", "home", "explore", "ink Hi."})
    EXPECT_EQ(world.code("ada", line), "locked_in") << line;
  world.restart();
  const Reply deeper = world.send("ada", "choose 1");
  EXPECT_EQ(text_of(deeper), "Rope: 7.");
  EXPECT_EQ(deeper.data["scene"]["ended"], false);
  EXPECT_EQ(world.text("ada", "choose 1"), "Out.");
  EXPECT_EQ(world.data("ada", "browse")["found"], "nothing");
}

TEST(Sandbox, AScriptHasNoEffectOnTheWorld) {
  TestWorld world({{"venues/venues.json", three_venues}, {"props/a.json", R"({"name": "gem"})"}});
  const Value before = world.data("ada", "me");
  EXPECT_THAT(world.text("ada",
                         "ink VAR state = 0\n~ give(\"gem\")\n~ state = \"goto:attic\"\nHi.\n* "
                         "[Die]\n~ state = \"death\"\n-> END"),
              HasSubstr("Hi."));
  EXPECT_THAT(world.text("ada", "choose 1"), HasSubstr("only a story"));
  EXPECT_EQ(world.data("ada", "me"), before);
  EXPECT_THAT(world.carried("ada"), IsEmpty());
}

TEST(Sandbox, PlaysCompiledJsonAndExplainsFaults) {
  TestWorld world;
  world.send("ada", "ink First.\n* [Old] -> END");
  EXPECT_EQ(world.text("ada", "ink " + ink::to_json(*ink::compile(two_steps).story)), "One.");
  EXPECT_THAT(world.text("ada", "ink Hi.\n-> nowhere"), HasSubstr("script:2:"));
  EXPECT_THAT(world.text("ada", "ink INCLUDE secrets.ink"), HasSubstr("INCLUDE"));
  world.restart();
  EXPECT_EQ(world.text("ada", "choose 1"), "Two.") << "a refused script leaves the open one be";
}

TEST(Sandbox, TheGamesFunctionsHaveLimitsOfTheirOwn) {
  TestWorld world;
  EXPECT_THAT(world.text("ada", "ink - (again)\n~ has(\"oar\")\n-> again"),
              HasSubstr("line 2: The game's functions were called more than 500 times"));
  EXPECT_THAT(world.text("ada", "ink ~ can(\"" + std::string(401, 'a') + "\")"),
              HasSubstr("at most 400 bytes"));
}

TEST(Sandbox, ARunawayEndsItsOwnSceneAndSpendsOnlyItsAuthorsBudget) {
  TestWorld world(DeckFiles{}, {{"ink_budget", "1000000"}});
  const Reply reply = world.send("ada", "ink Hi.\n- (again)\n-> again");
  EXPECT_THAT(text_of(reply), testing::ContainsRegex("stops at line [23]"));
  EXPECT_EQ(reply.data["scene"]["ended"], true);
  EXPECT_EQ(world.code("ada", "ink Hi."), "out_of_ink");
  EXPECT_EQ(world.code("bo", "ink Hi."), "ok");
  world.wait(1min);
  EXPECT_EQ(world.code("ada", "ink Hi."), "ok");
}

TEST(Dungeons, LeavingOneCompletesOnlyTheScenesPlayedThrough) {
  TestWorld world({{"dungeons/a.json", R"({"name": "Well", "scenes": ["top", "boss"]})"},
                   {"props/a.json", R"({"name": "gem", "discovery": 0})"},
                   {"scenes/a.json", scene_json("top", "~ give(\"gem\")")},
                   {"scenes/b.json", scene_json("boss", two_steps)}});
  for (const auto* line : {"browse", "leave"}) world.send("ada", line);
  EXPECT_EQ(world.text("ada", R"(ink {completed("top")} {completed("boss")})"), "true false");
  EXPECT_EQ(world.data("ada", "browse")["found"], "nothing");
}

}  // namespace
}  // namespace labyrinth
