#include "ink_runtime/scripts.hpp"

namespace labyrinth::ink {
namespace {

/// The error of a first turn, which must have ended the story.
Diagnostic refusal(std::string_view script, const Limits& limits = {}) {
  Runner runner(story_of(script), 1, limits);
  const Turn turn = runner.run();
  EXPECT_TRUE(runner.ended());
  EXPECT_LE(turn.steps, limits.steps);
  return turn.error.value();
}

auto names(int line, const std::string& words) {
  return testing::AllOf(testing::Field(&Diagnostic::line, line),
                        testing::Field(&Diagnostic::message, HasSubstr(words)));
}

TEST(InkLimits, AnEndlessLoop) {
  EXPECT_THAT(refusal("Hello\n- (top) -> top"), names(2, "steps without a choice"));
}

TEST(InkLimits, AnEndlessLoopOfFallbackChoices) {
  EXPECT_THAT(refusal("-> k\n== k\n+ -> k", {.steps = 10'000}), names(3, "10000 steps"));
}

TEST(InkLimits, EndlessRecursion) {
  EXPECT_THAT(refusal("{f()}\n== function f()\n~ return f()"), names(3, "4096 deep"));
  EXPECT_THAT(refusal("-> k\n== k\n-> k ->\n-> END"), names(3, "4096 deep"));
  EXPECT_THAT(refusal("-> k\n== k\n<- k\n-> END"), names(3, "64 deep"));
}

TEST(InkLimits, AStringThatDoubles) {
  EXPECT_THAT(refusal("VAR s = \"a\"\n- (top)\n~ s = s + s\n-> top"), names(3, "65536 bytes"));
  EXPECT_THAT(refusal("VAR s = \"a\"\n- (top)\n~ s = \"{s}{s}\"\n-> top"), names(3, "65536 bytes"));
}

TEST(InkLimits, EndlessOutput) {
  EXPECT_THAT(refusal("- (top) Again -> top"), names(1, "wrote more than 65536 bytes"));
  EXPECT_THAT(refusal("- (top)\nAgain\n-> top"), names(2, "wrote more than 65536 bytes"));
}

TEST(InkLimits, EndlessChoices) {
  EXPECT_THAT(refusal("- (top)\n<- k\n-> top\n== k\n+ A -> END"), names(5, "256 choices"));
}

TEST(InkLimits, MemoryCountsWhatLivesAndNotGarbage) {
  const std::string long_text = "VAR s = \"" + std::string(50'000, 'a') + "\"\n";
  EXPECT_THAT(refusal(long_text + "{f(s)}\n== function f(t)\n~ return f(t + \"b\")"),
              names(4, "bytes of memory"));
  EXPECT_EQ(first_turn(long_text + "- (top)\n~ temp t = s + \"b\"\n{top < 100:-> top}\n{t ? s}"),
            "true\n");
}

TEST(InkLimits, CopiesOfASharedStringStayWithinMemory) {
  Runner runner(story_of("VAR a = 0\nVAR b = 0\nVAR c = 0\n~ b = a\n~ c = a"), 1,
                {.memory_bytes = 2500});
  ASSERT_TRUE(runner.set("a", std::string(1000, 'a')));
  ASSERT_FALSE(runner.run().error);
  EXPECT_EQ(runner.variables().size(), 2U);
}

TEST(InkLimits, LongStringsCostMoreSteps) {
  const auto steps = [](size_t length) {
    const auto script = "VAR s = \"" + std::string(length, 'a') + "\"\n~ s = s + s";
    return Runner(story_of(script)).run().steps;
  };
  EXPECT_GT(steps(30'000), 20 * steps(1));
}

TEST(InkLimits, EachTurnHasItsOwnSteps) {
  Runner runner(story_of("- (top)\n+ Again -> top"), 1, {.steps = 500});
  for (int turn = 0; turn < 100; ++turn) {
    ASSERT_FALSE(runner.run().error);
    ASSERT_TRUE(runner.choose(0));
  }
}

}  // namespace
}  // namespace labyrinth::ink
