#pragma once

#include <string>
#include <string_view>

#include "ink/compiler/reporter.hpp"

namespace labyrinth::ink {

/// Thrown to give up on a statement. Parsing goes on at the next one.
struct SyntaxError {
  Location where;
  std::string message;
  std::string hint;
};

/// The text of a file without its comments, but with every line end, so that line numbers hold.
std::string strip_comments(uint32_t file, Reporter& reporter);

/// A position in source text. What it means depends on the context, so Ink has no separate lexer.
/// Each `take` function moves on only if it succeeds.
class Scanner {
 public:
  /// `text` holds no NUL, and outlives every copy of the scanner.
  Scanner(const std::string& text, uint32_t file) : at_(text.c_str()), where_{file, 1} {}

  Location where() const { return where_; }
  const char* position() const { return at_; }
  std::string_view since(const Scanner& start) const { return {start.at_, at_}; }

  /// NUL at the end.
  char peek() const { return *at_; }
  bool at_end() const { return *at_ == '\0'; }
  bool at_line_end() const { return *at_ == '\n' || at_end(); }
  bool at_space() const { return *at_ == ' ' || *at_ == '\t'; }

  bool at(std::string_view token) const {
    for (size_t i = 0; i < token.size(); ++i) {
      if (at_[i] != token[i]) return false;
    }
    return true;
  }

  void advance() {
    if (*at_ == '\n') ++where_.line;
    if (!at_end()) ++at_;
  }

  bool take(char token) {
    if (*at_ != token) return false;
    advance();
    return true;
  }

  /// `token` holds no line end.
  bool take(std::string_view token) {
    if (!at(token)) return false;
    at_ += token.size();
    return true;
  }

  bool skip_spaces() {
    const char* start = at_;
    while (at_space()) ++at_;
    return at_ != start;
  }

  void skip_spaces_and_lines() {
    while (at_space() || *at_ == '\n') advance();
  }

  /// Spaces, then a line end.
  bool take_newline();

  /// A `-` that does not begin `->`.
  bool at_dash() const { return *at_ == '-' && at_[1] != '>'; }

  /// Letters, digits and `_`, in any script, but not digits alone. Empty if there is none.
  std::string_view take_identifier();
  bool take_keyword(std::string_view keyword);
  std::string_view take_digits();

  /// Up to the first of `stops`, which includes the line end.
  std::string_view take_until(const char* stops);

  std::string_view rest_of_line() const;

  [[noreturn]] void fail(std::string message, std::string hint = {}) const;

  /// Fails, saying what stands here instead of `what`.
  [[noreturn]] void expected(std::string_view what, std::string hint = {}) const;

  /// Skips spaces and takes `token`, or fails.
  void expect(char token, std::string_view what);

 private:
  const char* at_;
  Location where_;
};

inline constexpr std::string_view smart_quote_hint =
    "Curly quotes like “ ” come from word processors and phones. Ink strings need straight ones, "
    "as in \"text\".";

}  // namespace labyrinth::ink
