#include <map>

#include "ink_compiler/support.hpp"

namespace labyrinth::ink {
namespace {

using testing::HasSubstr;

CompileOptions with_files(std::map<std::string, std::string> files) {
  return {.file = "deck/main.ink",
          .include = [files = std::move(files)](std::string_view path) -> Result<std::string> {
            const auto found = files.find(std::string(path));
            if (found == files.end()) return fail("missing", "there is no such file");
            return found->second;
          }};
}

TEST(InkInclude, PathsAreRelativeToTheRootFile) {
  const auto options = with_files({{"parts/a.ink", "A\nINCLUDE ./parts\\b.ink\n"},
                                   {"parts/b.ink", "VAR n = 2\n== far ==\n{n}\n-> END"}});
  EXPECT_EQ(played("INCLUDE parts/a.ink\nMain\n-> far", {}, options), "A\nMain\n2\n");
}

TEST(InkInclude, ErrorsNameTheIncludedFile) {
  EXPECT_THAT(refusal("INCLUDE a.ink", with_files({{"a.ink", "\n-> nowhere"}})),
              HasSubstr("deck/a.ink:2: there is no knot"));
  EXPECT_THAT(refusal("\nINCLUDE b.ink", with_files({})),
              HasSubstr("deck/main.ink:2: cannot INCLUDE \"b.ink\": there is no such file"));
}

TEST(InkInclude, CyclesAreRefusedHoweverTheyAreSpelt) {
  EXPECT_THAT(refusal("INCLUDE a.ink", with_files({{"a.ink", "INCLUDE x/../main.ink"}})),
              HasSubstr("deck/a.ink:1: \"main.ink\" includes itself"));
}

TEST(InkInclude, IsRefusedWithoutALoader) {
  EXPECT_THAT(refusal("INCLUDE a.ink"), HasSubstr(":1: this script cannot INCLUDE"));
}

TEST(InkInclude, FilesCountTowardsTheSizeEachTime) {
  auto options = with_files({{"a.ink", repeated("a", 60)}});
  options.limits.source_bytes = 100;
  EXPECT_NE(compile("INCLUDE a.ink", options).story, nullptr);
  EXPECT_THAT(refusal("INCLUDE a.ink\nINCLUDE a.ink", options), HasSubstr("limit of 100 bytes"));
}

TEST(InkInclude, FilesThatMultiplyAreRefused) {
  std::map<std::string, std::string> files{{"40", ""}};
  for (int level = 0; level < 40; ++level) {
    files[std::to_string(level)] = repeated(fmt::format("INCLUDE {}\n", level + 1), 2);
  }
  EXPECT_THAT(refusal("INCLUDE 0", with_files(files)), HasSubstr("at most 4096 files"));
}

std::string played_with_roll(std::string_view source) {
  const Host host{.call = [](std::string_view, std::span<const Value> arguments) -> ExternalResult {
    return Value(100 + static_cast<int32_t>(arguments.size()));
  }};
  return played(source, {}, {.host_functions = {{"roll", 1}}}, host);
}

TEST(InkHostFunctions, NeedNoDeclaration) {
  EXPECT_EQ(played_with_roll("{roll(6)}"), "101\n");
  EXPECT_THAT(played_with_roll("{roll()}"), HasSubstr("\"roll\" takes 1 argument, but is given 0"));
  EXPECT_THAT(played_with_roll("{rol(6)}"), HasSubstr("Did you mean \"roll\"?"));
}

TEST(InkHostFunctions, GiveWayToTheScriptsOwnNames) {
  EXPECT_EQ(played_with_roll("EXTERNAL roll(a, b)\n{roll(1, 2)}"), "102\n");
  EXPECT_EQ(played_with_roll("{roll(6)}\n== function roll(n)\n~ return n"), "6\n");
  EXPECT_EQ(played_with_roll("-> roll\n== roll ==\nBread\n-> END"), "Bread\n");
  EXPECT_EQ(played_with_roll("VAR roll = 3\n{roll}"), "3\n");
  EXPECT_EQ(played_with_roll("LIST roll = low, high\n{roll(2)}"), "high\n");
}

}  // namespace
}  // namespace labyrinth::ink
