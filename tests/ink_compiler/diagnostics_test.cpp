#include "ink_compiler/support.hpp"

namespace labyrinth::ink {
namespace {

struct Slip {
  std::string_view source;
  int line;
  std::string_view says;
};

void expect_only(Severity severity, std::initializer_list<Slip> slips) {
  for (const Slip& slip : slips) {
    const Compiled compiled = compile(slip.source);
    SCOPED_TRACE(fmt::format("{}\n---\n{}", slip.source, to_string(compiled.diagnostics)));
    EXPECT_EQ(compiled.story == nullptr, severity == Severity::error);
    EXPECT_EQ(compiled.diagnostics.size(), 1);
    for (const Diagnostic& diagnostic : compiled.diagnostics) {
      EXPECT_EQ(diagnostic.line, slip.line);
      EXPECT_THAT(diagnostic.message + diagnostic.hint, testing::HasSubstr(std::string(slip.says)));
    }
  }
}

TEST(InkDiagnostics, GiveFileLineSourceAndHint) {
  EXPECT_EQ(refusal("Down.\n  -> celar // now\n== cellar ==\n-> END", {.file = "inn.ink"}),
            "inn.ink:2: there is no knot, stitch or label called \"celar\"\n"
            "    | -> celar // now\n"
            "    Did you mean \"cellar\"?\n");
}

TEST(InkDiagnostics, SuggestNames) {
  expect_only(Severity::error,
              {
                  {"-> end", 1, "Did you mean \"END\"?"},
                  {"-> stair\n== inn\n= stair\n-> END", 1, "Did you mean \"inn.stair\"?"},
                  {"-> inn.stiar\n== inn\n= stair\n-> END", 1, "Did you mean \"inn.stair\"?"},
                  {"VAR gold = 1\n{glod}", 2, "Did you mean \"gold\"?"},
                  {"VAR gold = 1\n~ Gold = 2", 2, "Did you mean \"gold\"?"},
                  {"VAR монеты = 1\n{манеты}", 2, "Did you mean \"монеты\"?"},
                  {"{random(1, 6)}", 1, "Did you mean \"RANDOM\"?"},
                  {"LIST kit = lamp\n{kit.lmap}", 2, "Did you mean \"kit.lamp\"?"},
                  {"{n}\n== k\n~ temp n = 1\n-> END", 1, "only inside the knot \"k\""},
              });
}

TEST(InkDiagnostics, ExplainSmartQuotes) {
  expect_only(Severity::error, {
                                   {"VAR name = “Ada”\n{name}", 1, "Curly quotes"},
                                   {"VAR name = \"Ada”", 1, "Curly quotes"},
                                   {"VAR n = 1\n{n == “a”: b|c}", 2, "Curly quotes"},
                                   {"{“a”}", 1, "Curly quotes"},
                               });
  EXPECT_EQ(played("“Prose” is ‘fine’."), "“Prose” is ‘fine’.\n");
}

TEST(InkDiagnostics, OneSlipOfSyntaxMakesOneError) {
  expect_only(Severity::error, {
                                   {"{1 == :\n  a\n- else:\n  b\n}\nc", 1, "a value after \"==\""},
                                   {"a\n{true:\n  b\n== k\n-> END", 2, "never closed"},
                                   {"a {1\nb", 1, "never closed"},
                                   {"{true:\n  a }\nb", 2, "a line of its own"},
                                   {"a\n}\nb", 2, "belongs to no"},
                                   {"VAR n = 1\n{n = 1: a}", 2, "To compare"},
                                   {"{Really?|No}", 1, "start them with \"$\""},
                                   {"* {a|b} c", 1, "are its condition"},
                                   {"* a [b", 1, "\"]\""},
                                   {"* (two words) a", 1, "start the text with a bracket"},
                                   {"-> END # tag", 1, "tag before the divert"},
                                   {"VAR url = \"http://a\"", 1, "starts a comment"},
                                   {"-> my\n== my knot ==\n-> END", 2, "one word"},
                                   {"== empty ==\n== k\n-> END", 1, "has nothing in it"},
                                   {"VAR a = 1, 2", 1, "write LIST"},
                                   {"{2147483648}", 1, "out of range"},
                                   {"{\n- a b\n- c d\n}", 2, "has no condition"},
                                   {"{cycle once: a|b}", 1, "do not combine"},
                               });
}

TEST(InkDiagnostics, TranslateHabitsFromOtherLanguages) {
  expect_only(Severity::error,
              {
                  {"{if 1 > 0: a}", 1, "needs no \"if\""},
                  {"{1 => 0: a}", 1, "\">=\""},
                  {"{1 <> 0: a}", 1, "\"!=\""},
                  {"{1 AND 0: a}", 1, "\"and\""},
                  {"VAR n = 1\n* {n = 1} a", 2, "To compare"},
                  {"VAR n = 1\n~ n *= 2", 2, "x = x * 2"},
                  {"VAR n = 1\n~ n = 2;", 2, "without \";\""},
                  {"~ var n = 2", 1, "\"VAR\" and no \"~\""},
                  {"{1 > 0\n  a\n- else:\n  b\n}\nc", 1, "\":\" to open the block"},
                  {"-> old mill", 1, "one word"},
                  {"VAR my name = 1", 1, "one word"},
                  {"= inn =\n-> END", 1, "== name =="},
                  {"LIST kit = lamp,\n{kit}", 1, "another list item"},
              });
}

TEST(InkDiagnostics, WarnOfLogicThatWouldBePrinted) {
  expect_only(Severity::warning,
              {
                  {"gold = gold + 1\nVAR gold = 1", 1, "start the line with \"~\""},
                  {"Var gold = 1", 1, "\"VAR\""},
                  {"temp gold = 1", 1, "\"~ temp\""},
                  {"* Leave –> road", 1, "long dash"},
                  {"- > road", 1, "has a space in it"},
                  {"{true:\n- a\n- else\n  b\n}", 3, "\"- else:\""},
              });
  EXPECT_THAT(compile("E = mc2\nList them all.\n- > Look at it.").diagnostics, testing::IsEmpty());
}

TEST(InkDiagnostics, PointOutNoBreakSpaces) {
  expect_only(Severity::error, {{"->\u00A0END", 1, "no-break space"}});
  expect_only(Severity::warning, {
                                     {"\u00A0 * Leave", 1, "no-break space"},
                                     {"==\u00A0inn ==\n-> END", 1, "no-break space"},
                                 });
  EXPECT_THAT(compile("\u00A0\u00A0Bonjour\u00A0!").diagnostics, testing::IsEmpty());
}

TEST(InkDiagnostics, NamesAreUsedForWhatTheyAre) {
  expect_only(Severity::error,
              {
                  {"CONST c = 1\n~ c = 2", 2, "cannot change"},
                  {"VAR a = 1\nVAR a = 2", 2, "already declared on line 1"},
                  {"VAR a = 1\nVAR b = a", 2, "cannot start as another variable"},
                  {"VAR k = 1\n== k\n-> END", 1, "the knot on line 2"},
                  {"VAR MIN = 1", 1, "a function of Ink"},
                  {"VAR a = 1\n{not (a)}", 2, "Leave the brackets out"},
                  {"LIST a = x\nLIST b = x\n{x}", 3, "\"a.x\" or \"b.x\""},
                  {"LIST a = x\n{not a ? x}", 2, "not (a ? b)"},
                  {"VAR a = 1\n{a++}", 2, "line of its own"},
                  {"~ f(1)\n== function f(ref n)\n~ n++", 1, "needs the name of a variable"},
                  {"-> k(1)\n== k\n-> END", 1, "takes 0 arguments"},
                  {"{TURNS_SINCE(k)}\n== k\n-> END", 1, "takes a divert target"},
                  {"{-> k + 1}\n== k\n-> END", 1, "with no arrow"},
                  {"== function f\n* a", 2, "cannot hold choices"},
              });
}

TEST(InkDiagnostics, WarningsLetTheStoryCompile) {
  expect_only(Severity::warning, {
                                     {"== k\nOne\nTwo\n", 3, "loose end"},
                                     {"== k\n* a\n  b\n* c -> END", 3, "loose end"},
                                     {"== k\nIntro\n= first\n-> END", 2, "\"-> first\""},
                                     {"== k\nTODO: finish", 2, "finish"},
                                     {"*\n", 1, "has no text"},
                                     {"a\n/* b\nc", 2, "hides the rest"},
                                     {"return 1", 1, "~ return"},
                                     {"—> k", 1, "long dash"},
                                     {"{f}\n== function f\n~ return 1", 1, "write f()"},
                                     {"a\n}\n", 2, "belongs to no"},
                                 });
}

TEST(InkDiagnostics, ComeSeveralAtOnceInOrderOfLine) {
  std::vector<int> lines;
  for (const auto& each : compile("-> a\n{1 +}\nfine\n{b}\n* [c").diagnostics) {
    lines.push_back(each.line);
  }
  EXPECT_THAT(lines, testing::ElementsAre(1, 2, 4, 5));
}

TEST(InkDiagnostics, StopAtTheLimitAndWarningsNeverHideAnError) {
  const CompileOptions options{.limits = {.diagnostics = 3}};
  EXPECT_EQ(compile(repeated("-> a\n", 50), options).diagnostics.size(), 3);
  const auto diagnostics = compile(repeated("TODO a\n", 50) + "-> a", options).diagnostics;
  ASSERT_EQ(diagnostics.size(), 3);
  EXPECT_EQ(diagnostics.back().line, 51);
}

}  // namespace
}  // namespace labyrinth::ink
