#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "cards/formula_tree.hpp"

namespace labyrinth {
namespace {

bool is_ascii_digit(char each) {
  return each >= '0' && each <= '9';
}

bool is_name_character(char each) {
  const bool is_letter = (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
  return is_letter || is_ascii_digit(each) || each == '_';
}

bool is_id_character(char each) {
  return is_name_character(each) || static_cast<unsigned char>(each) >= 0x80 ||
         std::string_view("-.:@").contains(each);
}

/// Recursive descent, a function for each level of precedence, loosest first.
class FormulaParser {
 public:
  explicit FormulaParser(std::string_view text) : text_(text) { tree_.source = text; }

  Result<FormulaTree> parse() {
    try {
      disjunction();
      if (!rest().empty()) expected("an operator such as \"and\" or \"+\"");
    } catch (const Error& error) {
      return std::unexpected(error);
    }
    return std::move(tree_);
  }

 private:
  using Op = FormulaTree::Op;
  using Index = FormulaTree::Index;
  using Level = Index (FormulaParser::*)();

  struct Spelling {
    std::string_view text;
    Op op;
  };

  Index disjunction() {
    return chain({{"or", Op::either}, {"||", Op::either}}, &FormulaParser::conjunction);
  }

  Index conjunction() {
    return chain({{"and", Op::both}, {"&&", Op::both}}, &FormulaParser::inversion);
  }

  Index inversion() {
    if (!take("not") && !take("!")) return comparison();
    return add({Op::invert, {nested(&FormulaParser::inversion)}});
  }

  Index comparison() {
    const std::initializer_list<Spelling> spellings = {
        {"<=", Op::at_most}, {">=", Op::at_least}, {"==", Op::equal}, {"!=", Op::unequal},
        {"<", Op::less},     {">", Op::more},      {"=", Op::equal}};
    const Index left = sum();
    const auto op = take_one_of(spellings);
    if (!op) return left;
    const Index right = sum();
    const int place = column();
    if (take_one_of(spellings))
      refuse(place, "comparisons cannot be chained; join them with \"and\"");
    return add({*op, {left, right}});
  }

  Index sum() { return chain({{"+", Op::add}, {"-", Op::subtract}}, &FormulaParser::product); }

  Index product() {
    return chain({{"*", Op::multiply}, {"/", Op::divide}}, &FormulaParser::signed_term);
  }

  Index signed_term() {
    if (take("-")) return add({Op::negate, {nested(&FormulaParser::signed_term)}});
    if (take("+")) return nested(&FormulaParser::signed_term);
    return term();
  }

  Index term() {
    if (take("(")) {
      const Index inner = nested(&FormulaParser::disjunction);
      demand(")");
      return inner;
    }
    if (take("true")) return add({.number = 1});
    if (take("false")) return add({.number = 0});
    if (take("if")) return choice();
    if (take("min")) return extreme(Op::least);
    if (take("max")) return extreme(Op::greatest);
    if (!rest().empty() && (is_ascii_digit(rest()[0]) || rest()[0] == '.')) return number();
    return fact();
  }

  Index number() {
    const auto digits = rest();
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc::invalid_argument) expected("a number");
    if (error != std::errc{} || value > Formula::max_value) {
      refuse(column(), "this number is out of range");
    }
    at_ += static_cast<size_t>(end - digits.data());
    return add({.number = value});
  }

  Index choice() {
    FormulaTree::Node node{Op::choose};
    std::string_view before = "(";
    for (Index& operand : node.operands) {
      demand(std::exchange(before, ","));
      operand = nested(&FormulaParser::disjunction);
    }
    demand(")");
    return add(node);
  }

  Index extreme(Op op) {
    demand("(");
    Index result = nested(&FormulaParser::disjunction);
    demand(",");
    do {
      result = add({op, {result, nested(&FormulaParser::disjunction)}});
    } while (take(","));
    demand(")");
    return result;
  }

  Index fact() {
    FactUse use{.fact = fold(run_of(is_name_character)), .column = column()};
    if (use.fact.empty() || use.fact == "and" || use.fact == "or" || use.fact == "not") {
      expected("a number or a fact");
    }
    at_ += use.fact.size();
    if (take("(") && !take(")")) {
      use.argument = argument();
      if (!take(")")) expected("\")\" after one id");
    }
    tree_.facts.push_back(std::move(use));
    return add({Op::fact, {static_cast<Index>(tree_.facts.size() - 1)}});
  }

  std::string_view argument() {
    const auto ahead = rest();
    if (ahead.starts_with("“") || ahead.starts_with("‘")) {
      refuse(column(), "use plain quotes in place of curly ones");
    }
    if (ahead.starts_with('"') || ahead.starts_with('\'')) {
      const size_t end = ahead.find(ahead[0], 1);
      if (end == std::string_view::npos) refuse(column(), "this quote is never closed");
      at_ += end + 1;
      return ahead.substr(1, end - 1);
    }
    const auto id = run_of(is_id_character);
    if (id.empty()) expected("an id");
    at_ += id.size();
    return id;
  }

  Index chain(std::initializer_list<Spelling> spellings, Level operand) {
    Index result = (this->*operand)();
    while (const auto op = take_one_of(spellings))
      result = add({*op, {result, (this->*operand)()}});
    return result;
  }

  Index nested(Level level) {
    if (++depth_ > Formula::max_depth) {
      refuse(column(), fmt::format("a formula can nest at most {} deep", Formula::max_depth));
    }
    const Index inner = (this->*level)();
    --depth_;
    return inner;
  }

  Index add(const FormulaTree::Node& node) {
    tree_.nodes.push_back(node);
    return static_cast<Index>(tree_.nodes.size() - 1);
  }

  /// What is left, once blanks are skipped.
  std::string_view rest() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return text_.substr(at_);
  }

  std::string_view run_of(bool (*belongs)(char)) {
    const auto ahead = rest();
    return {ahead.begin(), std::ranges::find_if_not(ahead, belongs)};
  }

  /// A word must be whole, and may be in any case.
  bool take(std::string_view token) {
    const bool found = is_name_character(token[0]) ? fold(run_of(is_name_character)) == token
                                                   : rest().starts_with(token);
    if (found) at_ += token.size();
    return found;
  }

  std::optional<Op> take_one_of(std::initializer_list<Spelling> spellings) {
    for (const auto& spelling : spellings) {
      if (take(spelling.text)) return spelling.op;
    }
    return std::nullopt;
  }

  void demand(std::string_view token) {
    if (!take(token)) expected(fmt::format("\"{}\"", token));
  }

  int column() {
    const auto before = text_.substr(0, text_.size() - rest().size());
    const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
    return static_cast<int>(std::ranges::count_if(before, starts_character)) + 1;
  }

  [[noreturn]] void expected(std::string_view what) {
    const std::string found = rest().empty() ? "the end" : '"' + shorten(rest(), 20) + '"';
    refuse(column(), fmt::format("expected {}, but found {}", what, found));
  }

  [[noreturn]] static void refuse(int place, std::string_view message) {
    throw Error{"bad_formula", fmt::format("at column {}, {}", place, message)};
  }

  std::string_view text_;
  size_t at_ = 0;
  int depth_ = 0;
  FormulaTree tree_;
};

}  // namespace

Result<FormulaTree> parse_formula_tree(std::string_view text) {
  return FormulaParser(text).parse();
}

}  // namespace labyrinth
