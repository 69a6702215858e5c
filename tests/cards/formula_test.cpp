#include <cmath>

#include "base/dice.hpp"
#include "cards/sample_kinds.hpp"

namespace labyrinth::sample {
namespace {

double sample_fact(std::string_view fact, std::string_view argument) {
  if (fact == "depth") return 3;
  if (fact == "undefined") return std::nan("");
  if (fact == "endless") return HUGE_VAL;
  return argument == "tin-spoon" || argument == "old oar" || argument == "ложка";
}

double value_of(std::string_view text) {
  const auto formula = Formula::parse(text);
  if (!formula) throw std::runtime_error(std::string(text) + ": " + formula.error().message);
  return formula->evaluate(sample_fact, -1);
}

std::string fault_of(std::string_view text) {
  const auto formula = Formula::parse(text);
  return formula ? "no fault" : formula.error().message;
}

TEST(Formula, FollowsArithmeticAndLogic) {
  const std::vector<std::pair<std::string, double>> cases = {
      {"1 + 2 * depth", 7},
      {"(1 + 2) * depth", 9},
      {"depth-1-1", 1},
      {"12 / depth / 2", 2},
      {"-depth * -.5", 1.5},
      {"min(4, depth, 5) + max(1, 2)", 5},
      {"if(depth > 5, 10, 20)", 20},
      {"not depth == 2", 1},
      {"true or false and false", 1},
      {"!carries(rope) && (depth = 3 || false)", 1},
      {"NOT Carries( tin-spoon )", 0},
      {"carries('old oar') + carries(\"old oar\") + carries(ложка)", 3},
      {"depth()", 3},
      {"notch + android + order + iffy + minimum", 0}};
  for (const auto& [text, expected] : cases) EXPECT_EQ(value_of(text), expected) << text;
}

TEST(Formula, TheEmptyOneHolds) {
  EXPECT_EQ(value_of(" \n"), -1);
  EXPECT_TRUE(Formula().holds(sample_fact));
  EXPECT_FALSE(Formula::parse("0")->holds(sample_fact));
}

TEST(Formula, IsAlwaysFinite) {
  EXPECT_EQ(value_of("1 / 0"), 0);
  EXPECT_EQ(value_of("undefined"), 0);
  EXPECT_EQ(value_of("endless - endless"), 0);
  EXPECT_EQ(value_of("1e15 * 1e15"), Formula::max_value);
  EXPECT_EQ(value_of("-1e15 / 1e-300"), -Formula::max_value);
}

TEST(Formula, AsksOnlyForTheFactsItNeeds) {
  std::string asked;
  const auto read = [&](std::string_view fact, std::string_view) {
    asked += fact;
    return 1.0;
  };
  EXPECT_TRUE(Formula::parse("(a or b) and if(c, d, e) and (not f and g or h)")->holds(read));
  EXPECT_EQ(asked, "acdfh");
}

TEST(Formula, FaultsNameTheColumn) {
  EXPECT_EQ(fault_of("depth +"), "at column 8, expected a number or a fact, but found the end");
  EXPECT_THAT(fault_of("(depth"), StartsWith("at column 7, expected \")\""));
  EXPECT_THAT(fault_of("carries(ложка) depth"), StartsWith("at column 16, expected an operator"));
  EXPECT_THAT(fault_of("carries(tin spoon)"), HasSubstr("after one id"));
  EXPECT_THAT(fault_of("carries('oar)"), HasSubstr("column 9, this quote is never closed"));
  EXPECT_THAT(fault_of("carries(“oar”)"), HasSubstr("curly"));
  EXPECT_THAT(fault_of("1 < depth < 5"), HasSubstr("column 11, comparisons cannot be chained"));
  EXPECT_THAT(fault_of("a and or b"), StartsWith("at column 7"));
  EXPECT_THAT(fault_of("if(a, b)"), HasSubstr("expected \",\""));
  EXPECT_THAT(fault_of("1e999"), HasSubstr("out of range"));
}

TEST(Formula, HasLimits) {
  const auto wrapped = [](size_t depth) {
    return std::string(depth, '(') + "1" + std::string(depth, ')');
  };
  EXPECT_EQ(value_of(wrapped(32)), 1);
  EXPECT_THAT(fault_of(wrapped(33)), HasSubstr("at most 32 deep"));
  EXPECT_THAT(fault_of(std::string(900, '-') + "1"), HasSubstr("at most 32 deep"));
  std::string longest = "10";
  while (longest.size() < Formula::max_length) longest += "+1";
  EXPECT_EQ(value_of(longest), 509);
  EXPECT_THAT(fault_of(longest + "1"), HasSubstr("at most 1000 characters"));
}

/// A formula made from its meaning, with brackets only where precedence needs them.
struct Term {
  std::string text;
  double value = 0;
  int tightness = 8;

  std::string inside(int needed) const { return tightness < needed ? "(" + text + ")" : text; }
};

Term random_term(Dice& dice, int depth) {
  if (depth == 0) {
    const int number = dice.below(5);
    return {number == 3 ? "depth" : std::to_string(number), static_cast<double>(number)};
  }
  const Term a = random_term(dice, dice.below(depth));
  const Term b = random_term(dice, depth - 1);
  const auto infix = [&](std::string_view op, int tightness, double value) {
    const int left = tightness == 4 ? 5 : tightness;  // Comparisons do not chain.
    return Term{fmt::format("{} {} {}", a.inside(left), op, b.inside(tightness + 1)), value,
                tightness};
  };
  const double x = a.value;
  const double y = b.value;
  const std::vector<Term> terms = {infix("or", 1, x != 0 || y != 0),
                                   infix("and", 2, x != 0 && y != 0),
                                   {"not " + b.inside(3), y == 0 ? 1.0 : 0.0, 3},
                                   infix("<", 4, x < y),
                                   infix("<=", 4, x <= y),
                                   infix(">", 4, x > y),
                                   infix(">=", 4, x >= y),
                                   infix("==", 4, x == y),
                                   infix("!=", 4, x != y),
                                   infix("+", 5, x + y),
                                   infix("-", 5, x - y),
                                   infix("*", 6, x * y),
                                   infix("/", 6, y == 0 ? 0 : x / y),
                                   {"-" + b.inside(7), -y, 7},
                                   {fmt::format("min({}, {})", a.text, b.text), std::min(x, y)},
                                   {fmt::format("max({}, {})", a.text, b.text), std::max(x, y)},
                                   {fmt::format("if({}, {}, 7)", a.text, b.text), x != 0 ? y : 7}};
  return dice.pick(terms);
}

TEST(Formula, RandomOnesMeanWhatTheyWereMadeFrom) {
  Dice dice = Dice::seeded("formulas");
  for (int round = 0; round < 1000; ++round) {
    const Term term = random_term(dice, 4);
    ASSERT_EQ(value_of(term.text), term.value) << term.text;
  }
}

TEST(Formula, RandomTextIsRefusedWithAColumnOrHasAValue) {
  const std::vector<std::string> pieces = {
      "(", ")", ",", "1",  ".",   "e",       "-",     "/", "*",    "<",    "=",
      "!", " ", "'", "if", "min", "endless", " and ", "é", "\xFF", "9e14", "0"};
  Dice dice = Dice::seeded("noise");
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int count = dice.between(1, 6); count > 0; --count) text += dice.pick(pieces);
    if (const auto formula = Formula::parse(text)) {
      ++accepted;
      ASSERT_LE(std::abs(formula->evaluate(sample_fact, 0)), Formula::max_value) << text;
    } else {
      ASSERT_THAT(formula.error().message, StartsWith("at column ")) << text;
    }
  }
  EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace labyrinth::sample
