// Expressions, by precedence climbing.

#include <fmt/core.h>

#include <array>
#include <bit>
#include <charconv>
#include <limits>

#include "ink/compiler/parser.hpp"

namespace labyrinth::ink::syntax {
namespace {

struct Infix {
  std::string_view spelling;
  int precedence;
  Kind operation;
};

// Unlike in most languages, each arithmetic operator has a level of its own.
constexpr std::array<Infix, 21> infixes = {{
    {"&&", 1, Kind::logical_and}, {"||", 1, Kind::logical_or}, {"and", 1, Kind::logical_and},
    {"or", 1, Kind::logical_or},  {"==", 2, Kind::equal},      {">=", 2, Kind::greater_equal},
    {"<=", 2, Kind::less_equal},  {"<", 2, Kind::less},        {">", 2, Kind::greater},
    {"!=", 2, Kind::not_equal},   {"?", 3, Kind::has},         {"has", 3, Kind::has},
    {"!?", 3, Kind::has_not},     {"hasnt", 3, Kind::has_not}, {"^", 3, Kind::intersect},
    {"+", 4, Kind::add},          {"-", 5, Kind::subtract},    {"*", 6, Kind::multiply},
    {"/", 7, Kind::divide},       {"%", 8, Kind::modulo},      {"mod", 8, Kind::modulo},
}};

const Infix* take_infix(Scanner& in, int looser_than) {
  for (const Infix& infix : infixes) {
    if (in.peek() != infix.spelling[0]) continue;
    Scanner ahead = in;
    const bool is_word = infix.spelling[0] >= 'a' && infix.spelling[0] <= 'z';
    if (!ahead.take(infix.spelling) || (is_word && !ahead.skip_spaces())) continue;
    if (infix.precedence <= looser_than) return nullptr;
    in = ahead;
    return &infix;
  }
  return nullptr;
}

Number real_number(float value) {
  return {Kind::real, std::bit_cast<int32_t>(value)};
}

/// `-` or `not` applied to a literal, which is a literal too.
std::optional<Number> folded(Kind operation, Number number) {
  const auto real = std::bit_cast<float>(number.bits);
  if (operation == Kind::logical_not) {
    return Number{Kind::boolean, number.kind == Kind::real ? real == 0 : number.bits == 0};
  }
  if (number.kind == Kind::boolean) return std::nullopt;
  if (number.kind == Kind::real) return real_number(-real);
  return Number{Kind::integer, static_cast<int32_t>(-int64_t{number.bits})};
}

}  // namespace

const Expr* Parser::expression(int looser_than) {
  const Expr* first = unary();
  if (first == nullptr) return nullptr;
  std::vector<Chain::Link> links;
  while (const Infix* infix = take_infix(in_, looser_than)) {
    const Expr* operand = expression(infix->precedence);
    if (operand == nullptr) {
      const bool unequal = infix->operation == Kind::less && in_.peek() == '>';
      in_.expected(fmt::format("a value after \"{}\"", infix->spelling),
                   unequal ? "Did you mean \"!=\"?" : "");
    }
    links.push_back({infix->operation, operand});
  }
  return links.empty() ? first : make({Chain{first, arena_.copy(links)}});
}

const Expr* Parser::required_expression(std::string_view what) {
  const Expr* found = expression();
  if (found == nullptr) in_.expected(what);
  return found;
}

const Expr* Parser::unary() {
  const Mark start = mark();
  in_.skip_spaces();
  const Expr* value = nullptr;
  if (in_.at("->")) {
    value = target_value();
  } else if (in_.take('-')) {
    value = prefixed(Kind::negate);
  } else if (in_.take('!') || in_.take_keyword("not")) {
    value = prefixed(Kind::logical_not);
  } else {
    value = primary();
  }
  if (value == nullptr) {
    rewind(start);
    return nullptr;
  }

  in_.skip_spaces();
  if (in_.at("++") || in_.at("--")) {
    const auto* name = value->as<Name>();
    if (name == nullptr || name->path.size() > 1) {
      in_.fail("only a variable can take \"++\" or \"--\"");
    }
    value = make({Increment{name->path[0], in_.peek() == '+' ? Kind::add : Kind::subtract}});
    in_.advance();
    in_.advance();
    in_.skip_spaces();
  }
  return value;
}

const Expr* Parser::prefixed(Kind operation) {
  const auto level = job_.nesting.enter(in_.where());
  in_.skip_spaces();
  // The lowest integer has no positive counterpart to negate.
  if (operation == Kind::negate && Scanner(in_).take_identifier().empty()) {
    if (const Expr* literal = number(true)) return literal;
  }
  const Expr* operand = unary();
  if (operand == nullptr) return nullptr;
  if (const auto* literal = operand->as<Number>()) {
    if (const auto result = folded(operation, *literal)) return make({*result});
  }
  return make({Unary{operation, operand}});
}

const Expr* Parser::primary() {
  if (in_.peek() == '"') return string();
  if (in_.peek() == '(') {
    const Expr* items = list_items();
    return items != nullptr ? items : parenthesised();
  }
  const Expr* named = named_value();
  return named != nullptr ? named : number(false);
}

const Expr* Parser::target_value() {
  in_.take("->");
  const auto divert = divert_target();
  if (!divert || in_.at("->")) return nullptr;
  return make({Target{*divert}});
}

/// `()`, `(a)` or `(a, List.b)`. So a lone name in brackets is always a list.
const Expr* Parser::list_items() {
  Scanner ahead = in_;
  ahead.advance();
  ahead.skip_spaces();
  std::vector<Path> items;
  while (!ahead.take(')')) {
    if (!items.empty() && !ahead.take(',')) return nullptr;
    ahead.skip_spaces();
    std::vector<std::string_view> names{ahead.take_identifier()};
    if (!names[0].empty() && ahead.take('.')) names.push_back(ahead.take_identifier());
    if (names.back().empty()) return nullptr;
    items.push_back(arena_.copy(names));
    ahead.skip_spaces();
  }
  in_ = ahead;
  return make({ListItems{arena_.copy(items)}});
}

const Expr* Parser::parenthesised() {
  const auto level = job_.nesting.enter(in_.where());
  in_.advance();
  const Expr* inner = expression();
  if (inner != nullptr) in_.expect(')', "\")\"");
  return inner;
}

const Expr* Parser::named_value() {
  const Scanner start = in_;
  const std::string_view name = in_.take_identifier();
  if (name.empty()) return nullptr;
  in_.skip_spaces();
  if (in_.peek() == '(') {
    ++calls_;
    return make({Call{name, arguments()}});
  }
  if (name == "true" || name == "false") return make({Number{Kind::boolean, name == "true"}});
  if (!is_reserved(name)) return make({Name{path(name)}});
  in_ = start;
  return nullptr;
}

const Expr* Parser::number(bool negative) {
  const Scanner start = in_;
  if (in_.take_digits().empty()) return nullptr;
  const bool is_real = in_.take('.');
  if (is_real) in_.take_digits();
  const std::string_view text = in_.since(start);

  if (is_real) {
    // Through a double, so that a fraction too small for a float becomes zero.
    double value = 0;
    if (std::from_chars(text.begin(), text.end(), value).ec != std::errc() ||
        value > std::numeric_limits<float>::max()) {
      in_.fail(fmt::format("the number {} is out of range", quote(text)));
    }
    auto real = static_cast<float>(value);
    std::from_chars(text.begin(), text.end(), real);
    return make({real_number(negative ? -real : real)});
  }
  int64_t value = 0;
  if (std::from_chars(text.begin(), text.end(), value).ec != std::errc() ||
      value > int64_t{std::numeric_limits<int32_t>::max()} + int64_t{negative}) {
    in_.fail(fmt::format("the number {} is out of range", quote(text)),
             "Whole numbers run from -2147483648 to 2147483647.");
  }
  return make({Number{Kind::integer, static_cast<int32_t>(negative ? -value : value)}});
}

const Expr* Parser::string() {
  const Scanner start = in_;
  const Scoped open(open_strings_, open_strings_ + 1);
  in_.advance();
  mode_.in_string = true;
  Items items;
  mixed_content(items);
  // As in Inky, quotes are plain text from here to the end of any braces within an outer string.
  mode_.in_string = false;

  const bool diverts = std::ranges::any_of(items, [](const Item& item) {
    return item.as<Divert>() != nullptr || item.as<TunnelReturn>() != nullptr;
  });
  if (diverts) in_.fail("a string cannot hold a divert", "For an arrow, write \"\\->\".");
  if (!in_.take('"')) {
    const std::string_view text = in_.since(start);
    std::string hint;
    if (text.contains("”") || text.contains("“")) {
      hint = smart_quote_hint;
    } else if (text.ends_with("http:") || text.ends_with("https:")) {
      hint = "\"//\" starts a comment, even in a string. Write \"\\/\\/\".";
    } else if (in_.peek() == '|') {
      hint = "For a \"|\" in a string, write \"\\|\".";
    }
    in_.expected("a quotation mark to close the string", hint);
  }
  if (items.empty()) items.push_back({start.where(), Text{}});
  return make({String{arena_.copy(items)}});
}

Arguments Parser::arguments() {
  const auto level = job_.nesting.enter(in_.where());
  in_.advance();
  std::vector<const Expr*> found;
  while (const Expr* argument = expression()) {
    found.push_back(argument);
    if (!in_.take(',')) break;
  }
  in_.expect(')', "\")\" after the arguments");
  return arena_.copy(found);
}

/// The rest of `first.second.third`. As in Inky, a final dot is swallowed.
Path Parser::path(std::string_view first) {
  in_.skip_spaces();
  if (in_.peek() != '.') return {arena_.make(first), 1};
  std::vector<std::string_view> names{first};
  while (in_.take('.')) {
    in_.skip_spaces();
    const std::string_view name = in_.take_identifier();
    if (name.empty()) break;
    names.push_back(name);
    in_.skip_spaces();
  }
  return arena_.copy(names);
}

}  // namespace labyrinth::ink::syntax
