// VAR, CONST, LIST and EXTERNAL.

#include <fmt/core.h>

#include <array>
#include <limits>

#include "ink/compiler/parser.hpp"
#include "ink/compiler/slips.hpp"

namespace labyrinth::ink::syntax {
namespace {

/// Names are repeated in paths and list items, so long ones would multiply the story's size.
constexpr size_t max_name_bytes = 255;

bool is_literal(const Expr& value) {
  if (const auto* string = value.as<String>()) {
    return string->content.size() == 1 && string->content[0].as<Text>() != nullptr;
  }
  return value.as<Number>() != nullptr || value.as<Target>() != nullptr;
}

}  // namespace

bool is_reserved(std::string_view word) {
  static constexpr std::array<std::string_view, 10> reserved = {
      "true", "false", "not", "return", "else", "VAR", "CONST", "temp", "LIST", "function"};
  return std::ranges::find(reserved, word) != reserved.end();
}

std::string_view Parser::declared_name(std::string_view what) {
  in_.skip_spaces();
  const std::string_view name = in_.take_identifier();
  if (name.empty()) in_.expected(fmt::format("a name for the {}", what));
  if (name.size() > max_name_bytes) {
    in_.fail(fmt::format("the name {} is over the limit of {} bytes", quote(name), max_name_bytes));
  }
  if (name.contains(no_break_space)) {
    reporter_.warning(in_.where(), fmt::format("the name {} has a space in it", quote(name)));
  }
  in_.skip_spaces();
  return name;
}

/// Strings may be parsed more than once, so nothing in them may add to the script's tables.
void Parser::refuse_in_string(std::string_view what) const {
  if (open_strings_ > 0) in_.fail(fmt::format("a string cannot hold {}", what));
}

Variable Parser::initialised_name(std::string_view keyword) {
  refuse_in_string("a declaration");
  const Location where = in_.where();
  const std::string_view name = declared_name(keyword == "CONST" ? "constant" : "variable");
  if (!in_.take('=')) {
    in_.expected("\"=\" and a first value",
                 in_.rest_of_line().contains('=')
                     ? std::string(one_word_hint)
                     : fmt::format("For instance: {} {} = 0", keyword, name));
  }
  return {name, where, flow_, required_expression("a value")};
}

void Parser::global() {
  const Variable variable = initialised_name("VAR");
  const Expr& value = *variable.value;
  if (!is_literal(value) && value.as<Name>() == nullptr && value.as<ListItems>() == nullptr) {
    in_.fail("a VAR must start as a number, plain string, constant, list or divert target",
             fmt::format("Work the value out on a later line: ~ {} = ...", variable.name));
  }
  if (in_.peek() == ',') {
    in_.expected("one value", "To declare a list of items, write LIST in place of VAR.");
  }
  script_.globals.push_back(variable);
}

void Parser::constant() {
  const Variable variable = initialised_name("CONST");
  if (!is_literal(*variable.value)) {
    in_.fail("a CONST must be a number, plain string or divert target");
  }
  script_.constants.push_back(variable);
}

void Parser::list() {
  refuse_in_string("a declaration");
  const Location where = in_.where();
  const std::string_view name = declared_name("list");
  in_.expect('=', "\"=\" and the list's items");
  std::vector<ListDeclaration::Entry> entries;
  while (true) {
    in_.skip_spaces_and_lines();
    entries.push_back(list_entry(entries.empty() ? 1 : int64_t{entries.back().value} + 1));
    Scanner ahead = in_;
    ahead.skip_spaces_and_lines();
    if (!ahead.take(',')) break;
    in_ = ahead;
    ahead.skip_spaces_and_lines();
    if (ahead.peek() != '(' && ahead.take_identifier().empty()) {
      in_.expected("another list item after \",\"");
    }
  }
  script_.lists.push_back({name, where, arena_.copy(entries)});
}

/// `a`, `a = 2`, `(a)`, `(a) = 2` or `(a = 2)`.
ListDeclaration::Entry Parser::list_entry(int64_t next_value) {
  const Location where = in_.where();
  const bool selected = in_.take('(');
  const std::string_view name = declared_name("list item");
  const bool still_open = selected && !in_.take(')');
  in_.skip_spaces();
  if (in_.take('=')) {
    in_.skip_spaces();
    const bool negative = in_.take('-');
    in_.skip_spaces();
    const Scanner start = in_;
    const Expr* value = number(negative);
    if (value == nullptr || value->as<Number>()->kind != Kind::integer) {
      start.expected("a whole number for the list item");
    }
    next_value = value->as<Number>()->bits;
  }
  if (still_open) in_.expect(')', "\")\" after the list item");
  if (next_value > std::numeric_limits<int32_t>::max()) {
    in_.fail(fmt::format("the value of {} is too large", quote(name)));
  }
  return {name, where, static_cast<int32_t>(next_value), selected};
}

void Parser::external() {
  refuse_in_string("a declaration");
  const Location where = in_.where();
  const std::string_view name = declared_name("external function");
  script_.externals.push_back({name, where, parameters().size()});
}

}  // namespace labyrinth::ink::syntax
