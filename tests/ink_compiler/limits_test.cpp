#include "ink/runtime/json.hpp"
#include "ink_compiler/support.hpp"

namespace labyrinth::ink {
namespace {

std::string nested_choices(size_t depth) {
  std::string source;
  for (size_t level = 1; level <= depth; ++level) {
    source += repeated("-", level) + "\n" + repeated("*", level) + " a\n";
  }
  return source;
}

TEST(InkCompileLimits, EveryKindOfNestingIsRefusedOnce) {
  const auto deep = [](std::string_view opening) { return repeated(opening, 100'000); };
  for (const std::string& source :
       {deep("{"), deep("{a|"), deep("{true:\n"), deep("{stopping:\n- "), deep("{\""),
        "{" + deep("("), "{" + deep("not "), "{" + deep("-("), "{" + deep("f("),
        "{" + deep("1 + ("), "-> k(" + deep("-> k("), nested_choices(300)}) {
    const Diagnostics diagnostics = compile(source).diagnostics;
    ASSERT_EQ(diagnostics.size(), 1) << source.substr(0, 20);
    EXPECT_EQ(diagnostics[0].message, "this is nested more than 100 levels deep");
  }
}

TEST(InkCompileLimits, TheDeepestStoriesSurviveJson) {
  for (const std::string& source : {repeated("{true:", 100) + "a" + repeated("}", 100),
                                    repeated("-\n", 500) + nested_choices(100)}) {
    const Compiled compiled = compile(source);
    ASSERT_NE(compiled.story, nullptr) << to_string(compiled.diagnostics);
    const auto loaded = load_json(to_json(*compiled.story));
    EXPECT_TRUE(loaded) << loaded.error().message;
  }
}

// Without remembering, each level would be parsed twice: 2 to the 90th in all.
TEST(InkCompileLimits, BracesThatReadTwoWaysDoNotMultiply) {
  EXPECT_EQ(played(repeated("{\"", 90) + "{a|b}" + repeated("\"}", 90)), "a\n");
  EXPECT_THAT(refusal(repeated("{\"", 90) + "a" + repeated("\"|b}", 90)),
              testing::HasSubstr("expected"));
}

TEST(InkCompileLimits, LengthIsNotNesting) {
  EXPECT_EQ(played("{0" + repeated(" + 1", 30'000) + "}"), "30000\n");
  EXPECT_EQ(played(repeated("- a\n", 3000) + "* b\n" + repeated("- c\n", 300), {0}),
            repeated("a\n", 3000) + "[b]b\n" + repeated("c\n", 300));
}

TEST(InkCompileLimits, NothingSmallExpandsIntoSomethingHuge) {
  const std::string constant = "CONST c = \"" + repeated("a", 1000) + "\"\n";
  EXPECT_THAT(refusal(constant + repeated("{c}\n", 100), {.limits = {.source_bytes = 10'000}}),
              testing::HasSubstr("copies of constants"));
  EXPECT_THAT(refusal("LIST " + repeated("a", 256) + " = b"),
              testing::HasSubstr("over the limit of 255 bytes"));
}

}  // namespace
}  // namespace labyrinth::ink
