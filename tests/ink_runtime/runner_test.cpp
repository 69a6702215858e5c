#include "ink_runtime/scripts.hpp"

namespace labyrinth::ink {
namespace {

TEST(InkRunner, GivesLinesAndChoicesWithTheirOwnTags) {
  Runner runner(story_of("One # a\nTwo # b {1 + 1}\n* Go # c [now # d] on # e\n* Stay\n"));
  EXPECT_THAT(runner.run().lines, ElementsAre(Line{"One", {"a"}}, Line{"Two", {"b 2"}}));
  EXPECT_THAT(runner.choices(), ElementsAre(Choice{"Go now", {"c", "d"}}, Choice{"Stay", {}}));
  ASSERT_TRUE(runner.choose(0));
  EXPECT_THAT(runner.run().lines, ElementsAre(Line{"Go on", {"c", "e"}}));
  EXPECT_TRUE(runner.ended());
}

TEST(InkRunner, ABadChoiceOrASecondRunChangesNothing) {
  Runner runner(story_of("* A\n* B\n"));
  EXPECT_FALSE(runner.choose(0));
  runner.run();
  const std::string before = runner.save();
  EXPECT_EQ(runner.choose(2).error().message, "Choose a number from 1 to 2.");
  EXPECT_EQ(runner.run().steps, 0U);
  EXPECT_EQ(runner.save(), before);
}

TEST(InkRunner, NumbersFollowCSharp) {
  EXPECT_EQ(first_turn("{7 / 3.0} {-7 / 2} {-7 % 2} {2147483647 + 1} {INT(-2.5)} {1.05} {3.0 / 2}"),
            "2.3333333 -3 -1 -2147483648 -2 1.05 1.5\n");
  EXPECT_EQ(first_turn("{POW(10, 10)} {1.0 / 100000} {1.0 / 0} {(-2147483647 - 1) / -1}"),
            "1E+10 1E-05 Infinity -2147483648\n");
  EXPECT_EQ(first_turn("VAR n = 0\nBefore\n{1 / n}"),
            "Before\nstory.ink:3: A whole number was divided by zero.");
}

TEST(InkRunner, BlankLinesShowOnlyBeforeMoreText) {
  EXPECT_EQ(first_turn("A\n{\"\"}\nB\n{\"\"}\n"), "A\n\nB\n");
  EXPECT_EQ(first_turn("A\n{\"\"}\n<> B\n"), "A B\n");
}

TEST(InkRunner, ExternalsRunOnceEachAndInOrderEvenAcrossGlue) {
  std::vector<Value> seen;
  const Host host{.call = [&](std::string_view name, std::span<const Value> arguments) {
    EXPECT_EQ(name, "note");
    seen.insert(seen.end(), arguments.begin(), arguments.end());
    return Value(static_cast<int32_t>(seen.size()));
  }};
  Runner runner(story_of("EXTERNAL note(a, b)\nA\n{note(1, 2.5)}\n<>, {note(\"x\", true)}\n"));
  EXPECT_EQ(text_of(runner.run(host)), "A\n2, 4\n");
  EXPECT_THAT(seen, ElementsAre(Value(1), Value(2.5F), Value("x"), Value(true)));
}

TEST(InkRunner, AnUnboundExternalFallsBackOrFails) {
  const auto story = story_of(
      "EXTERNAL luck(n)\nEXTERNAL gold()\n{luck(2)}\n{gold()}\n== function luck(n)\n~ return n * "
      "2");
  ASSERT_EQ(story->externals().size(), 2U);
  EXPECT_THAT(story->externals()[0], testing::FieldsAre("luck", 1, true, "story.ink", 3));
  EXPECT_THAT(story->externals()[1], testing::FieldsAre("gold", 0, false, "story.ink", 4));

  const Host unbound{.call = [](auto, auto) { return std::nullopt; }};
  EXPECT_THAT(text_of(Runner(story).run(unbound)),
              testing::StartsWith("4\nstory.ink:4: There is no external function \"gold\""));
  const Host refusing{.call = [](auto, auto) { return fail("no", "Not here."); }};
  EXPECT_EQ(text_of(Runner(story).run(refusing)), "story.ink:3: Not here.");
}

TEST(InkRunner, TheHostSeesEveryAssignmentToAGlobal) {
  std::vector<std::string> seen;
  const Host host{.assigned = [&](std::string_view name, const Value& value) {
    seen.push_back(std::string(name) + "=" + to_string(value));
  }};
  Runner runner(
      story_of("VAR state = \"\"\n~ temp t = 1\n~ set(t, 2)\n~ state = \"hurt\"\n"
               "~ set(state, \"death\")\nAlas.\n== function set(ref v, to)\n~ v = to"));
  EXPECT_EQ(text_of(runner.run(host)), "Alas.\n");
  EXPECT_THAT(seen, ElementsAre("state=hurt", "state=death"));
}

TEST(InkRunner, VariablesCarryOverAsFarAsTheNextStoryDefinesThem) {
  Runner first(story_of("LIST Kit = (rope), (lamp), axe\nVAR n = 2\nVAR way = -> k\n== k\n-> END"));
  Runner second(story_of("LIST Kit = map, lamp\nVAR n = 0\n{n} {Kit} {LIST_VALUE(Kit)}"));
  for (const auto& [name, value] : first.variables()) EXPECT_TRUE(second.set(name, value)) << name;
  EXPECT_EQ(text_of(second.run()), "2 lamp 2\n");
  EXPECT_EQ(first.get("Kit"), Value(List{{"Kit.rope", "Kit.lamp"}, {}}));
  EXPECT_EQ(first.get("way"), std::nullopt);
  EXPECT_EQ(second.set("absent", 1).error().code, "no_such_variable");
  EXPECT_EQ(second.set("n", "\xFF").error().code, "bad_value");
}

TEST(InkRunner, TheHostMayStartAtAKnotAStitchOrAFunction) {
  Runner runner(
      story_of("* Wait\n== hall\nHall {hall}\n-> END\n= nook\nNook\n-> END\n"
               "== function greet(name)\nHello, {name}.\n~ return 1"));
  runner.run();
  ASSERT_TRUE(runner.go_to("hall"));
  EXPECT_EQ(text_of(runner.run()), "Hall 1\n");
  ASSERT_TRUE(runner.go_to("hall.nook"));
  EXPECT_EQ(text_of(runner.run()), "Nook\n");
  const Value arguments[] = {"Ada"};
  ASSERT_TRUE(runner.go_to("greet", arguments));
  EXPECT_EQ(text_of(runner.run()), "Hello, Ada.\n");
  EXPECT_TRUE(runner.ended());
  EXPECT_EQ(runner.go_to("hall.attic").error().code, "no_such_knot");
}

TEST(InkRunner, ADivertThroughAVariableCountsItsTargetAndNothingAroundIt) {
  EXPECT_EQ(first_turn("VAR to = -> k.s\n-> to\n== k\n-> END\n= s\n{k} {s}\n{s < 2:-> to}\n-> END"),
            "0 1\n0 2\n");
}

TEST(InkRunner, AFallbackAfterDoneMayRunOutWithinOneLine) {
  const std::string script = "Wait.\n<- bell\n== bell\n* ->\n  Ding.\n";
  EXPECT_EQ(first_turn(script), "Wait.\nDing.\n");
  EXPECT_THAT(first_turn(script + "Dong."), HasSubstr("ran out of content"));
  EXPECT_THAT(first_turn("-> bell\n== bell\n* ->\n  Ding."), HasSubstr("ran out of content"));
}

TEST(InkRunner, ANewlineAtTheStartOfAStringStaysInsideTheLine) {
  Runner runner(story_of("VAR verse = \"\"\n# sung\nShe sang:{verse}\nSilence."));
  ASSERT_TRUE(runner.set("verse", "\nLa la"));
  const Turn turn = runner.run();
  ASSERT_EQ(turn.lines.size(), 2);
  EXPECT_EQ(turn.lines[0].text, "She sang:\nLa la");
  EXPECT_THAT(turn.lines[0].tags, ElementsAre("sung"));
}

TEST(InkRunner, RunningOutOfChoicesSuggestsOneThatStays) {
  Runner runner(story_of("-> well\n== well\n* [Drink] -> well"));
  runner.run();
  ASSERT_TRUE(runner.choose(0));
  EXPECT_THAT(text_of(runner.run()), HasSubstr("Use \"+\" for one that stays"));
}

TEST(InkRunner, RunningOutOfContentNamesTheLastLine) {
  EXPECT_THAT(first_turn("-> k\n== k\nOne\nTwo\n"),
              HasSubstr("story.ink:4: The story ran out of content."));
}

}  // namespace
}  // namespace labyrinth::ink
