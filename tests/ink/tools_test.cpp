#include <gmock/gmock.h>
#include <unistd.h>

#include <sstream>

#include "base/files.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/tools/commands.hpp"
#include "ink/tools/walk.hpp"

namespace labyrinth::ink {
namespace {

using testing::HasSubstr;

class InkCommands : public testing::Test {
 protected:
  InkCommands() { std::filesystem::create_directories(folder); }
  ~InkCommands() override { std::filesystem::remove_all(folder); }

  std::filesystem::path write(std::string_view name, std::string_view text) {
    write_file(folder / name, text).value();
    return folder / name;
  }

  int play(const std::filesystem::path& path, const std::string& input) {
    std::istringstream in(input);
    return play_file(path, 1, in, out, err);
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("labyrinth-ink-{}", getpid());
  std::ostringstream out;
  std::ostringstream err;
};

TEST_F(InkCommands, PlayAsksAgainAfterABadNumber) {
  EXPECT_EQ(play(write("a.ink", "Hi # warm\n* A\n* B\n"), "0\nthree\n 2\r\n"), 0);
  EXPECT_EQ(out.str(), "Hi\n# tags: warm\n\n1: A\n2: B\n?> ?> ?> B\n");
  EXPECT_EQ(err.str(),
            "\"0\" is not a choice. Type a number from 1 to 2.\n"
            "\"three\" is not a choice. Type a number from 1 to 2.\n");
}

TEST_F(InkCommands, PlayStopsQuietlyWhenInputRunsOut) {
  EXPECT_EQ(play(write("a.ink", "* A\n"), ""), 0);
  EXPECT_EQ(out.str(), "\n1: A\n?> ");
}

TEST_F(InkCommands, PlayExplainsAStoryThatNeverEntersItsFirstKnot) {
  EXPECT_EQ(play(write("a.ink", "== start ==\nHello\n-> END\n"), ""), 0);
  EXPECT_EQ(out.str(), "");
  EXPECT_THAT(err.str(), HasSubstr("starts at the top of its file"));
}

TEST_F(InkCommands, ARuntimeErrorQuotesItsLineInAnIncludedFile) {
  write("b.ink", "== k\nHalf of nothing: {1 / 0}\n-> END\n");
  EXPECT_EQ(play(write("a.ink", "INCLUDE b.ink\n-> k\n"), ""), 1);
  EXPECT_EQ(err.str(), (folder / "b.ink").string() +
                           ":2: A whole number was divided by zero.\n"
                           "    | Half of nothing: {1 / 0}\n");
}

TEST_F(InkCommands, AMissingOrBrokenFileIsNamed) {
  EXPECT_EQ(play(folder / "absent.ink", ""), 1);
  EXPECT_EQ(check_file(write("a.ink", "-> nowhere"), 1, 1, out, err), 1);
  EXPECT_EQ(play(write("a.json", "[]"), ""), 1);
  EXPECT_THAT(err.str(), testing::AllOf(HasSubstr("absent.ink: "), HasSubstr("a.ink:1: "),
                                        HasSubstr("a.json: This is not a compiled Ink story")));
  EXPECT_EQ(out.str(), "");
}

TEST_F(InkCommands, CompileWritesJsonThatPlaysAndNeverOverTheScript) {
  const auto script = write("a.ink", "Hello\n");
  EXPECT_EQ(compile_file(script, script, err), 1);
  EXPECT_EQ(compile_file(script, folder / "absent" / "a.json", err), 1);
  EXPECT_EQ(compile_file(script, {}, err), 0);
  EXPECT_EQ(play(folder / "a.ink.json", ""), 0);
  EXPECT_EQ(out.str(), "Hello\n");
}

TEST_F(InkCommands, CheckReportsErrorsAndUnreachedLines) {
  const auto script = write("a.ink", "* A -> END\n* B\n  {1 / 0}\n== lost\nOne\n\nTwo\n-> END\n");
  EXPECT_EQ(check_file(script, 20, 1, out, err), 1);
  EXPECT_THAT(err.str(), testing::AllOf(HasSubstr("a.ink:3: "), HasSubstr("after choosing 2.")));
  EXPECT_THAT(out.str(), testing::AllOf(HasSubstr("a.ink:5: no walk reached lines 5 to 8."),
                                        HasSubstr("20 walks, 40 turns"), HasSubstr("1 error.")));
}

TEST(InkWalk, MakesUpValuesOnlyForUnboundExternals) {
  const auto story = compile("EXTERNAL gold()\n{gold() > 5:\nRich\n- else:\nPoor\n}\n").story;
  const WalkReport guessed = walk(story);
  EXPECT_EQ(guessed.ended, 100);
  EXPECT_THAT(guessed.unreached, testing::IsEmpty());
  const WalkReport bound = walk(story, {.call = [](auto, auto) { return Value(9); }});
  EXPECT_THAT(bound.unreached, testing::ElementsAre(LineRange{"story.ink", 5, 5}));
}

TEST(InkWalk, LeavesAStoryThatNeverEnds) {
  const auto story = compile("- (top)\n+ Again -> top\n").story;
  const WalkReport by_turns = walk(story, {.walks = 2, .max_turns = 10});
  EXPECT_EQ(by_turns.turns, 20U);
  EXPECT_EQ(by_turns.ended, 0);
  EXPECT_EQ(walk(story, {.max_steps = 1000}).walks, 1);
}

}  // namespace
}  // namespace labyrinth::ink
