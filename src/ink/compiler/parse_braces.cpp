// What stands in { }: a printed value, a conditional or a sequence.

#include <array>

#include "ink/compiler/parser.hpp"
#include "ink/compiler/slips.hpp"

namespace labyrinth::ink::syntax {
namespace {

struct SequenceSpelling {
  char symbol;
  std::string_view word;
  uint8_t type;
};

constexpr std::array<SequenceSpelling, 4> sequence_spellings = {{
    {'$', "stopping", Sequence::stopping},
    {'&', "cycle", Sequence::cycle},
    {'~', "shuffle", Sequence::shuffle},
    {'!', "once", Sequence::once},
}};

uint8_t take_sequence_symbol(Scanner& in) {
  for (const auto& spelling : sequence_spellings) {
    if (in.take(spelling.symbol)) return spelling.type;
  }
  return 0;
}

uint8_t take_sequence_word(Scanner& in) {
  for (const auto& spelling : sequence_spellings) {
    if (in.take_keyword(spelling.word)) return spelling.type;
  }
  return 0;
}

[[noreturn]] void fail_unclosed(const Scanner& opening) {
  opening.fail("this \"{\" is never closed", "Add a \"}\", or write \"\\{\" to print it.");
}

}  // namespace

void Parser::braces(Items& out) {
  const Mode outside = mode_;
  if (open_braces_ == 0 && open_strings_ == 0) {
    out.push_back(braces_once());
  } else {
    const int mode = int{mode_.in_string} + 2 * int{mode_.in_choice} + 4 * int{mode_.in_tag};
    const std::pair key(in_.position(), mode);
    const uint32_t calls_before = calls_;
    auto parsed = parsed_braces_.find(key);
    if (parsed == parsed_braces_.end()) {
      const Item item = braces_once();
      const Mark end{in_, mode_, calls_ - calls_before};
      parsed = parsed_braces_.emplace(key, ParsedBraces{item, end}).first;
    }
    rewind(parsed->second.end);
    calls_ += calls_before;
    out.push_back(parsed->second.item);
  }
  mode_.in_string = outside.in_string;
  if (!outside.in_tag) end_tag(out);
}

Item Parser::braces_once() {
  const Scanner opening = in_;
  const auto level = job_.nesting.enter(in_.where());
  const Scoped open(open_braces_, open_braces_ + 1);
  in_.advance();
  in_.skip_spaces();
  const Item item = inside_braces(opening);
  in_.skip_spaces();
  if (in_.take('}')) return item;
  if (in_.at_end() || (in_.where().line > opening.where().line && at_flow_header())) {
    fail_unclosed(opening);
  }
  const bool divert_in_choice = mode_.in_choice && (in_.at("->") || in_.at("<-"));
  in_.expected("\"}\"", divert_in_choice ? "Put braces that divert on the line below the choice."
                                         : std::string());
}

Item Parser::inside_braces(const Scanner& opening) {
  const Location where = in_.where();
  if (const auto type = sequence_type()) return {where, sequence(*type)};
  if (in_.take_newline()) return {where, block_conditional(nullptr)};

  const Mark start = mark();
  const Expr* head = leading_expression();
  if (head != nullptr && in_.take(':')) {
    return {where, in_.take_newline() ? block_conditional(head) : inline_conditional(head)};
  }
  const bool printable = head != nullptr && in_.peek() == '}';
  if (printable && !in_.since(start.in).contains('|')) return {where, Print{head}};

  // Where both readings fit, as in {a||b}, it is a sequence.
  const Mark after_head = mark();
  rewind(start);
  const auto elements = alternatives();
  if (elements.size() > 1 && (!printable || in_.peek() == '}')) {
    return {where, Sequence{Sequence::stopping, arena_.copy(elements)}};
  }
  rewind(after_head);
  if (printable) return {where, Print{head}};
  if (!start.in.rest_of_line().contains('}')) {
    if (!after_block(opening)) fail_unclosed(opening);
    in_.expected("a condition and \":\" to open the block",
                 hint_for_condition(start.in, in_, "Write it as in \"{gold > 0:\"."));
  }
  in_.expected(head == nullptr ? "a value, a condition or alternatives after \"{\""
                               : "an operator, \":\", \"|\" or \"}\"",
               hint_for_condition(start.in, in_, "To print a brace, write \"\\{\"."));
}

/// Inky tries the first words of a sequence as an expression, and rejects {Well?|No.} for it.
const Expr* Parser::leading_expression() {
  const Scanner start = in_;
  try {
    return expression();
  } catch (SyntaxError& error) {
    if (error.hint.empty() && Scanner(start).take_until(":}\n").contains('|')) {
      error.hint = "If these are alternatives, start them with \"$\", as in {$Well?|No.}";
    }
    throw;
  }
}

std::optional<uint8_t> Parser::sequence_type() {
  uint8_t type = 0;
  while (const uint8_t symbol = take_sequence_symbol(in_)) type |= symbol;
  if (type == 0) {
    Scanner ahead = in_;
    while (const uint8_t word = take_sequence_word(ahead)) {
      type |= word;
      ahead.skip_spaces();
    }
    if (type == 0 || !ahead.take(':')) return std::nullopt;
    in_ = ahead;
  }
  const int ending = type & ~Sequence::shuffle;
  if (ending != 0 && ending != Sequence::stopping && ending != Sequence::once &&
      type != Sequence::cycle) {
    in_.fail("these kinds of sequence do not combine",
             "Only \"shuffle once\" and \"shuffle stopping\" do.");
  }
  return type;
}

Sequence Parser::sequence(uint8_t type) {
  if (!in_.take_newline()) {
    const auto elements = alternatives();
    if (elements.size() == 1 && elements[0].empty()) in_.expected("the sequence's alternatives");
    return {type, arena_.copy(elements)};
  }
  in_.skip_spaces_and_lines();
  if (!in_.at_dash()) in_.expected("\"-\" before each alternative");
  std::vector<Content> elements;
  while (in_.at_dash()) {
    Items items{{in_.where(), Text{"\n"}}};
    in_.advance();
    const Content content = after_dash();
    items.insert(items.end(), content.begin(), content.end());
    elements.push_back(content.empty() ? content : arena_.copy(items));
  }
  return {type, arena_.copy(elements)};
}

std::vector<Content> Parser::alternatives() {
  std::vector<Content> elements;
  do {
    elements.push_back(mixed_content());
  } while (in_.take('|'));
  return elements;
}

Conditional Parser::inline_conditional(const Expr* head) {
  const Location where = in_.where();
  auto parts = alternatives();
  if (parts.size() > 1 && parts.back().empty()) parts.pop_back();
  if (parts.size() == 1 && parts[0].empty()) in_.expected("text after the condition");
  if (parts.size() > 2) {
    in_.fail("a condition takes at most two alternatives",
             "For a sequence under a condition, add braces: {x: {a|b|c}}");
  }
  std::vector<Branch> branches{{Branch::Test::head, where, nullptr, parts[0]}};
  if (parts.size() == 2) branches.push_back({Branch::Test::otherwise, where, nullptr, parts[1]});
  return {head, arena_.copy(branches), false};
}

Conditional Parser::block_conditional(const Expr* head) {
  in_.skip_spaces_and_lines();
  const Location where = in_.where();
  std::vector<Branch> branches;
  if (in_.at_dash()) {
    while (in_.at_dash()) branches.push_back(branch());
    if (head != nullptr && branches.size() == 1 && branches[0].test == Branch::Test::otherwise) {
      branches.insert(branches.begin(), {Branch::Test::head, where});
    }
  } else {
    if (head == nullptr) in_.expected("\"-\" and a condition");
    if (in_.peek() == '}') in_.expected("at least one line in the block");
    branches.push_back({Branch::Test::head, where, nullptr, statements(true)});
    while (in_.at_dash()) {
      const Branch next = branch();
      if (branches.size() == 1 && next.test == Branch::Test::otherwise) {
        branches.push_back(next);
      } else {
        reporter_.error(next.where, "only one \"- else:\" can follow the lines of this block",
                        "For several conditions, leave \"{\" alone on its line and start each "
                        "with \"-\". Gathers cannot stand in braces.");
      }
    }
  }
  assign_tests(head, branches);
  return {head, arena_.copy(branches), true};
}

/// `- else:`, `- value:` or a bare dash. assign_tests() settles what it means.
Branch Parser::branch() {
  Branch branch{.test = Branch::Test::head, .where = in_.where()};
  in_.advance();
  in_.skip_spaces();
  const Mark start = mark();
  const bool says_else = in_.take_keyword("else");
  const Expr* value = says_else ? nullptr : expression();
  in_.skip_spaces();
  if ((says_else || value != nullptr) && in_.take(':')) {
    branch.test = says_else ? Branch::Test::otherwise : Branch::Test::own;
    branch.value = value;
  } else {
    if (says_else && in_.at_line_end()) {
      reporter_.warning(branch.where, "\"else\" is printed as text", "Did you mean \"- else:\"?");
    }
    rewind(start);
  }
  branch.content = after_dash();
  if (branch.value == nullptr && branch.content.empty()) {
    reporter_.error(branch.where, "this branch has nothing in it");
  }
  return branch;
}

Content Parser::after_dash() {
  in_.skip_spaces();
  if (in_.at_dash()) {
    in_.fail("a gather cannot stand in braces", "Each branch or alternative takes a single dash.");
  }
  return statements(true);
}

void Parser::assign_tests(const Expr* head, std::vector<Branch>& branches) {
  bool matching = false;
  for (Branch& branch : branches) {
    const bool is_last = &branch == &branches.back();
    if (branch.value != nullptr) {
      matching = head != nullptr;
      if (matching) branch.test = Branch::Test::match;
    } else if (is_last && branches.size() > 1) {
      branch.test = matching ? Branch::Test::unmatched : Branch::Test::otherwise;
    } else if (head == nullptr || branches.size() > 2) {
      if (branch.test == Branch::Test::otherwise) {
        reporter_.error(branch.where, "\"- else:\" must come last, after the conditions");
      } else {
        reporter_.error(branch.where, "this branch has no condition",
                        "Is a \":\" missing? For a sequence, open the block with \"{stopping:\".");
      }
    }
  }
}

}  // namespace labyrinth::ink::syntax
