#include <gmock/gmock.h>

#include <sstream>

#include "ink/runtime/json.hpp"
#include "ink/shared_cases.hpp"
#include "ink/tools/story_file.hpp"
#include "ink/tools/transcript.hpp"

namespace labyrinth::ink {
namespace {

using StoryPointer = std::shared_ptr<const Story>;

std::string without_final_newline(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

/// With `other`, the state is saved before and after each choice and loaded on the other story.
std::string transcript_of(StoryPointer story, const std::string& input, StoryPointer other = {}) {
  Runner runner(story, 1);
  const auto reload = [&] {
    if (!other) return;
    std::swap(story, other);
    const std::string saved = runner.save();
    runner = Runner::load(story, saved).value();
    EXPECT_EQ(runner.save(), saved);
  };
  std::istringstream numbers(input);
  std::string text;
  for (size_t number = 0;;) {
    const Turn turn = runner.run();
    reload();
    text += transcribe(turn.lines, runner.choices());
    if (turn.error) text += to_string(*turn.error);
    if (runner.ended() || !(numbers >> number) || !runner.choose(number - 1)) break;
    reload();
  }
  return without_final_newline(text);
}

void expect_transcripts(const std::filesystem::path& folder) {
  const StoryFile file(folder / "story.ink");
  ASSERT_TRUE(file.story()) << to_string(file.diagnostics());
  const auto standard = load_json(to_json(*file.story()));
  ASSERT_TRUE(standard) << standard.error().message;
  const auto pinned = load_json(to_pinned(*file.story())).value();
  EXPECT_EQ(to_pinned(*pinned), to_pinned(*file.story()));

  int walks = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (!name.ends_with("transcript.txt")) continue;
    SCOPED_TRACE(name);
    ++walks;
    const auto input = contents(folder / (name.substr(0, name.find("transcript")) + "input.txt"));
    const auto expected = without_final_newline(contents(entry.path()));
    ASSERT_EQ(transcript_of(file.story(), input), expected);
    ASSERT_EQ(transcript_of(*standard, input), expected) << "through JSON";
    ASSERT_EQ(transcript_of(file.story(), input, pinned), expected) << "saving at every choice";
  }
  EXPECT_GT(walks, 0);
}

void expect_rejection(const std::filesystem::path& folder) {
  const StoryFile file(folder / "story.ink");
  EXPECT_FALSE(file.story());
  std::vector<int> lines;
  for (const Diagnostic& each : file.diagnostics()) {
    if (each.severity == Severity::error) lines.push_back(each.line);
  }
  EXPECT_THAT(lines, testing::Contains(std::stoi(contents(folder / "expected.txt"))))
      << to_string(file.diagnostics());
}

void for_each_case(std::string_view kind, void (*check)(const std::filesystem::path&)) {
  if (!std::filesystem::exists(shared_ink_folder())) {
    GTEST_SKIP() << "The public Ink cases are not in ../shared/ink.";
  }
  const auto folders = shared_cases(kind);
  ASSERT_FALSE(folders.empty());
  for (const auto& folder : folders) {
    SCOPED_TRACE(folder.filename().string());
    check(folder);
  }
}

TEST(InkConformance, Proof) {
  for_each_case("proof", expect_transcripts);
}

TEST(InkConformance, Suite) {
  for_each_case("suite", expect_transcripts);
}

TEST(InkConformance, Stories) {
  for_each_case("stories", expect_transcripts);
}

TEST(InkConformance, Errors) {
  for_each_case("errors", expect_rejection);
}

}  // namespace
}  // namespace labyrinth::ink
