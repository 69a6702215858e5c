#include "ink/compiler/slips.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "base/text.hpp"

namespace labyrinth::ink::syntax {
namespace {

using Respelling = std::pair<std::string_view, std::string_view>;

constexpr std::array<Respelling, 4> declaration_words = {
    {{"var", "VAR"}, {"const", "CONST"}, {"list", "LIST"}, {"temp", "~ temp"}}};

constexpr std::array<Respelling, 10> foreign_operators = {{
    {"=>", ">="},
    {"=<", "<="},
    {"=", "=="},
    {"≥", ">="},
    {"≤", "<="},
    {"≠", "!="},
    {"&", "and"},
    {"AND ", "and"},
    {"OR ", "or"},
    {"is ", "=="},
}};

std::string did_you_mean(std::string_view text) {
  return fmt::format("Did you mean \"{}\"?", text);
}

/// The keyword that was meant, if this is `var name =` or the like.
std::string_view misspelt_declaration(std::string_view word, Scanner after) {
  after.skip_spaces();
  if (after.take_identifier().empty()) return {};
  after.skip_spaces();
  if (after.peek() != '=') return {};
  const std::string folded = fold(word);
  for (const auto& [written, meant] : declaration_words) {
    if (folded == written) return meant;
  }
  return {};
}

bool at_assignment(Scanner in) {
  in.skip_spaces();
  return in.at("=") || in.at("+=") || in.at("-=") || in.at("++");
}

/// Ink does not skip such spaces, so the symbol after them loses its meaning.
bool is_indented_with_no_break_spaces(Scanner in) {
  if (!in.at(no_break_space)) return false;
  while (in.take(no_break_space) || in.skip_spaces()) continue;
  return in.at("*") || in.at("+") || in.at("~") || in.at("=") || in.at_dash();
}

}  // namespace

void check_text_line(Scanner in, const Place& flow, Script& script, Reporter& reporter) {
  check_arrows(in, reporter);
  if (is_indented_with_no_break_spaces(in)) {
    reporter.warning(in.where(), "this line is printed as text", std::string(no_break_space_hint));
    return;
  }
  const std::string_view word = in.take_identifier();
  if (word.empty()) return;
  if (word == "return") {
    reporter.warning(in.where(), "\"return\" is printed as text", did_you_mean("~ return"));
  } else if (at_assignment(in)) {
    script.printed_assignments.push_back({word, in.where(), &flow, nullptr});
  } else if (const auto meant = misspelt_declaration(word, in); !meant.empty()) {
    reporter.warning(in.where(), fmt::format("{} is printed as text", quote(word)),
                     did_you_mean(meant));
  }
}

void check_arrows(const Scanner& in, Reporter& reporter) {
  Scanner head = in;
  head.take_until(">\n");
  const std::string_view before = head.since(in);
  if (head.peek() == '>' && (before.ends_with("—") || before.ends_with("–"))) {
    reporter.warning(in.where(), "this arrow has a long dash, so it is printed as text",
                     "A divert is a hyphen and \">\": \"->\".");
  }
}

std::string hint_for_condition(Scanner start, Scanner stop, std::string_view otherwise) {
  start.skip_spaces();
  stop.skip_spaces();
  if (start.at("if ") || start.at("IF ")) return "A condition needs no \"if\": {gold > 0: text}";
  if (start.at("NOT ")) return did_you_mean("not");
  for (const auto& [written, meant] : foreign_operators) {
    if (!stop.at(written)) continue;
    return written == "=" ? "To compare, write \"==\"." : did_you_mean(meant);
  }
  return std::string(otherwise);
}

std::string hint_for_logic(Scanner start, std::string_view otherwise) {
  const std::string_view word = start.take_identifier();
  if (!misspelt_declaration(word, start).empty()) {
    return "Declare it with \"VAR\" and no \"~\", or with \"~ temp\".";
  }
  return std::string(otherwise);
}

}  // namespace labyrinth::ink::syntax
