// Whole lines: what kind each is, choices, gathers and `~` logic.

#include <fmt/core.h>

#include "base/text.hpp"
#include "ink/compiler/parser.hpp"
#include "ink/compiler/slips.hpp"

namespace labyrinth::ink::syntax {

std::optional<Scanner> after_block(Scanner from) {
  int open = 0;
  while (!from.at_end() && !from.at("==")) {
    const std::string_view line = from.take_until("\n");
    open += static_cast<int>(std::ranges::count(line, '{') - std::ranges::count(line, '}'));
    if (open <= 0) return from;
    from.skip_spaces_and_lines();
  }
  return std::nullopt;
}

Content Parser::statements(bool in_block) {
  Items items;
  while (true) {
    in_.skip_spaces_and_lines();
    if (in_.at_end() || at_flow_header()) break;
    if (in_block && (in_.at_dash() || in_.peek() == '}')) break;
    const Mark start = mark();
    try {
      statement(items, in_block);
    } catch (const SyntaxError& error) {
      recover(start, error);
      // Whatever the line was meant to be, it draws no further complaint about how the flow ends.
      items.push_back({start.in.where(), Todo{}});
    }
  }
  return arena_.copy(items);
}

void Parser::statement(Items& out, bool in_block) {
  const char first = in_.peek();
  if (first == '*' || first == '+') {
    choice(out);
  } else if (in_.at_dash()) {
    gather(out);
    return;
  } else if (first == '}' || first == '|') {
    stray_symbol();
  } else if (first == '~') {
    logic_line(out);
  } else if (!diverts(out) && !keyword_statement(out, in_block)) {
    text_line(out);
  }
  end_line(!out.empty() && out.back().as<Divert>() != nullptr);
}

bool Parser::keyword_statement(Items& out, bool in_block) {
  const Scanner start = in_;
  if (in_.take_keyword("INCLUDE")) {
    include(out);
    return true;
  }
  if (in_.take_keyword("TODO")) {
    in_.skip_spaces();
    in_.take(':');
    if (const auto note = trim(in_.take_until("\n")); !note.empty()) {
      reporter_.warning(start.where(), "TODO: " + quote(note));
      out.push_back({start.where(), Todo{}});
      return true;
    }
    in_ = start;
    return false;
  }

  if (in_.take_keyword("VAR")) {
    global();
  } else if (in_.take_keyword("CONST")) {
    constant();
  } else if (in_.take_keyword("LIST")) {
    list();
  } else if (in_.take_keyword("EXTERNAL")) {
    external();
  } else {
    if (in_block && in_.at("else:")) {
      reporter_.warning(in_.where(), "\"else:\" is printed as text", "Did you mean \"- else:\"?");
    }
    return false;
  }
  out.push_back({start.where(), Declaration{}});
  return true;
}

void Parser::recover(const Mark& start, const SyntaxError& error) {
  reporter_.error(error.where, error.message, error.hint);
  mode_ = start.mode;
  const bool ran_into_flow = in_.position() != start.in.position() &&
                             in_.where().line > start.in.where().line && at_flow_header();
  if (ran_into_flow) return;
  in_.take_until("\n");

  // The rest of a broken block would only be misread as gathers and stray braces.
  const std::string_view line = trim(start.in.rest_of_line());
  if (line.ends_with(':') || line.ends_with('{') || line.starts_with('{')) {
    const auto end = after_block(start.in);
    if (end && end->position() > in_.position()) in_ = *end;
  }
  for (Scanner words = start.in; words.position() < in_.position();) {
    if (const auto word = words.take_identifier(); !word.empty()) {
      script_.unparsed_words.insert(word);
    } else if (words.take_digits().empty()) {
      words.advance();
    }
  }
}

void Parser::stray_symbol() {
  const std::string message = fmt::format("this \"{}\" belongs to no \"{{\"", in_.peek());
  Scanner rest = in_;
  rest.advance();
  rest.skip_spaces_and_lines();
  // Inky silently stops reading the file here, which is harmless only at its very end.
  if (!rest.at_end()) in_.fail(message, fmt::format("To print it, write \"\\{}\".", in_.peek()));
  reporter_.warning(in_.where(), message);
  in_ = rest;
}

void Parser::end_line(bool after_divert) {
  in_.skip_spaces();
  if (in_.at_line_end()) return;
  const char found = in_.peek();
  if (found == '}' && open_braces_ > 0) {
    reporter_.error(in_.where(), "the \"}\" that closes a block needs a line of its own");
    return;
  }
  std::string hint;
  if (found == '#') {
    hint = "Put the tag before the divert or logic.";
  } else if (std::string_view("|}[]").contains(found)) {
    hint = fmt::format("To print it, write \"\\{}\".", found);
  } else if (found == ';') {
    hint = "A line of Ink ends without \";\".";
  } else if (after_divert) {
    hint = fmt::format("Nothing can follow a divert. {}", one_word_hint);
  }
  in_.expected("the end of the line", hint);
}

void Parser::gather(Items& out) {
  const Location where = in_.where();
  int depth = 0;
  for (; in_.at_dash(); ++depth) {
    in_.advance();
    in_.skip_spaces();
  }
  if (in_.at("> ") &&
      in_.rest_of_line().substr(2).find_first_of(" .!?") == std::string_view::npos) {
    reporter_.warning(where, "this arrow has a space in it, so it is printed as text",
                      "A divert is a hyphen and \">\": \"->\".");
  }
  out.push_back({where, Gather{depth, label()}});
}

void Parser::choice(Items& out) {
  refuse_in_string("a choice");
  if (mode_.in_choice) in_.fail("a choice cannot stand inside the text of another");
  const Location where = in_.where();
  const char bullet = in_.peek();
  int depth = 0;
  for (; in_.take(bullet); ++depth) in_.skip_spaces();

  Option option{.label = label(), .once_only = bullet == '*'};
  in_.skip_spaces();
  // As in Inky, braces that are indented on the line after a label are text, not a condition.
  if (option.label != nullptr) in_.take_newline();
  option.condition = choice_conditions();
  in_.skip_spaces();
  choice_text(option);
  out.push_back({where, ChoiceLine{depth, arena_.make(option)}});
}

const Expr* Parser::choice_conditions() {
  const Expr* first = nullptr;
  std::vector<Chain::Link> more;
  while (in_.take('{')) {
    const Scanner start = in_;
    const Expr* condition = expression();
    if (condition == nullptr || !in_.take('}')) {
      in_.expected(condition == nullptr ? "a condition" : "\"}\" after the choice's condition",
                   hint_for_condition(
                       start, in_,
                       "Braces at the start of a choice are its condition. To start with varying "
                       "text, put \"\\ \" before them."));
    }
    if (first == nullptr) {
      first = condition;
    } else {
      more.push_back({Kind::logical_and, condition});
    }
    in_.take_newline();
    in_.skip_spaces();
  }
  return more.empty() ? first : make({Chain{first, arena_.copy(more)}});
}

void Parser::choice_text(Option& option) {
  const Scoped in_choice(mode_.in_choice, true);
  check_arrows(in_, reporter_);
  const auto part = [&] {
    Items items;
    mixed_content(items);
    end_tag(items);
    return items;
  };
  option.start = arena_.copy(part());
  Items rest;
  const bool bracketed = in_.take('[');
  if (bracketed) {
    option.offered = arena_.copy(part());
    if (!in_.take(']')) in_.expected("\"]\" to close the choice's \"[\"");
    rest = part();
  }
  const bool blank = option.start.empty() && option.offered.empty();
  option.fallback = blank && rest.empty();

  const bool has_arrow = diverts(rest);
  if (blank && (bracketed || !has_arrow)) {
    reporter_.warning(in_.where(), "this choice has no text",
                      "For one that is taken when no other is left, write \"* ->\".");
  }
  rest.push_back({in_.where(), Text{"\n"}});
  option.rest = arena_.copy(rest);
}

void Parser::logic_line(Items& out) {
  const Location where = in_.where();
  const uint32_t calls_before = calls_;
  in_.advance();
  in_.skip_spaces();
  const Scanner start = in_;
  if (in_.take_keyword("return")) {
    out.push_back({where, Return{expression()}});
  } else if (!assignment(out)) {
    const Expr* effect = required_expression("an assignment or a function call after \"~\"");
    if (effect->as<Call>() == nullptr && effect->as<Increment>() == nullptr) {
      in_.fail(
          "this \"~\" line does nothing",
          hint_for_logic(
              start,
              "It can be \"~ x = 1\", \"~ temp x = 1\", \"~ x++\", \"~ f()\" or \"~ return\"."));
    }
    out.push_back({where, Effect{effect}});
  }
  // The function may print text, which then makes a line of its own.
  if (calls_ != calls_before) out.push_back({where, Text{"\n"}});
}

bool Parser::assignment(Items& out) {
  const Scanner start = in_;
  if (in_.take_keyword("temp")) {
    const Variable variable = initialised_name("~ temp");
    script_.temporaries.push_back(variable);
    out.push_back({start.where(), Assignment{variable.name, variable.value, true}});
    return true;
  }

  const std::string_view name = in_.take_identifier();
  in_.skip_spaces();
  const bool adds = in_.take("+=");
  const bool subtracts = !adds && in_.take("-=");
  const bool assigns = adds || subtracts || (!in_.at("==") && in_.take('='));
  if (!name.empty() && !assigns && (in_.at("*=") || in_.at("/="))) {
    in_.fail(fmt::format("Ink has no \"{}=\"", in_.peek()),
             fmt::format("Write it out, as in \"~ x = x {} 2\".", in_.peek()));
  }
  if (name.empty() || !assigns) {
    in_ = start;
    return false;
  }
  const Expr* value = required_expression("a value to assign");
  if (adds || subtracts) {
    const Increment increment{name, adds ? Kind::add : Kind::subtract, value};
    out.push_back({start.where(), Effect{make({increment})}});
  } else {
    out.push_back({start.where(), Assignment{name, value, false}});
  }
  return true;
}

}  // namespace labyrinth::ink::syntax
