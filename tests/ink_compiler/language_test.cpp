#include "ink_compiler/support.hpp"

namespace labyrinth::ink {
namespace {

TEST(InkLanguage, NamesAreInAnyScript) {
  EXPECT_EQ(played("VAR 金貨 = 2\nVAR ราคา = 3\nVAR 2nd = 4\n-> начало\n"
                   "== начало ==\n{金貨 * ราคา + 2nd}\n-> END\n"),
            "10\n");
}

TEST(InkLanguage, EncodingsAndLineEndsDoNotMatter) {
  using namespace std::string_view_literals;
  EXPECT_EQ(played("\xEF\xBB\xBFOne\r\nTwo\rThree"), "One\nTwo\nThree\n");
  EXPECT_EQ(played("\xFF\xFEH\0i\0\r\0\n\0"sv), "Hi\n");
  EXPECT_THAT(refusal("Fine\nBad \xFF"), testing::HasSubstr("line 2 is not valid UTF-8"));
}

TEST(InkLanguage, CommentsVanishAndKeepLineNumbers) {
  EXPECT_EQ(played("a/b /* no */c // no\nhttp:\\/\\/d/**/"), "a/b c\nhttp://d\n");
  EXPECT_EQ(compile("/* one\ntwo */\n-> nowhere").diagnostics.at(0).line, 3);
}

TEST(InkLanguage, EachArithmeticOperatorHasItsOwnPrecedence) {
  EXPECT_EQ(played("{2 * 7 / 2} {10 - 3 - 2} {2 + 7 mod 4} {true or false and false}"),
            "6 5 5 false\n");
}

TEST(InkLanguage, NumbersSpanThirtyTwoBits) {
  EXPECT_EQ(played("{-2147483648} {2147483647} {- -1.05} {not 0}"),
            "-2147483648 2147483647 1.05 true\n");
}

TEST(InkLanguage, BarsMakeASequenceEvenWhereTheyCouldBeAnOperator) {
  EXPECT_EQ(played("VAR a = 1\nVAR b = 0\n{a||b} {a||b: yes}"), "a yes\n");
}

TEST(InkLanguage, ChoiceTagsStayOutOfTheText) {
  EXPECT_EQ(played("* Go #a [now #b{1+1}] on #c\n-> END", {0}), "[Go now#a#b2]Go on#a#c\n");
}

TEST(InkLanguage, ConditionsMayStandOnLinesOfTheirOwn) {
  EXPECT_EQ(played("* {true}\n  {false}\n  Hidden\n* (named)\n  {true: Shown}\n- -> END"),
            "[Shown]");
}

TEST(InkLanguage, ANestedWeaveBeforeAChoiceStillReachesTheGather) {
  EXPECT_EQ(played("-\n** Inner\n-- Inner gather\n* Outer\n- Last", {0}),
            "[Inner][Outer]Inner\nInner gather\nLast\n");
}

TEST(InkLanguage, AVariableMayBeDivertedToBeforeItsDeclaration) {
  EXPECT_EQ(played("-> way\nVAR way = -> end\n== end ==\nHere\n-> END"), "Here\n");
}

TEST(InkLanguage, AVariableDivertCountsAVisitToItsOwnKnot) {
  EXPECT_EQ(played("VAR again = -> room\n-> room\n== room ==\n{room}\n"
                   "+ [Variable] -> again\n+ [Direct] -> room",
                   {0, 1}),
            "1\n[Variable][Direct]2\n[Variable][Direct]2\n[Variable][Direct]");
}

TEST(InkLanguage, WordsThatOnlyBeginWithAKeywordAreNotKeywords) {
  EXPECT_EQ(played("INCLUDED\nVARIOUS\n-> k\n== k\n= functional\nTODOS\n-> END"),
            "INCLUDED\nVARIOUS\nTODOS\n");
}

}  // namespace
}  // namespace labyrinth::ink
