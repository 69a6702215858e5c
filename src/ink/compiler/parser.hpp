#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ink/compiler/compile.hpp"
#include "ink/compiler/nesting.hpp"
#include "ink/compiler/reporter.hpp"
#include "ink/compiler/scanner.hpp"
#include "ink/compiler/syntax.hpp"

namespace labyrinth::ink::syntax {

/// Fills `script` from the root file's bytes and whatever they include.
void parse(std::string_view bytes, const CompileOptions& options, Reporter& reporter,
           Script& script);

/// What the parsers of all the files of one script share.
struct ParseJob {
  const CompileOptions& options;
  Reporter& reporter;
  Script& script;
  Nesting nesting;
  size_t bytes_read = 0;
  std::vector<std::string> open_paths;
};

/// Recursive descent over one file. A function that returns a pointer, an optional or a bool has
/// consumed nothing when it finds nothing; one that finds something malformed throws SyntaxError.
class Parser {
 public:
  Parser(ParseJob& job, uint32_t file);

  /// Adds the file's knots and declarations to the script, and returns what precedes the knots.
  Content file();

 private:
  using Items = std::vector<Item>;

  /// Context that changes what characters mean.
  struct Mode {
    bool in_string = false;
    bool in_choice = false;
    bool in_tag = false;
  };

  /// All that backtracking restores.
  struct Mark {
    Scanner in;
    Mode mode;
    uint32_t calls;
  };

  struct ParsedBraces {
    Item item;
    Mark end;  ///< Its `calls` counts those within the braces.
  };

  // parse_flows.cpp
  bool at_flow_header() const;
  Place& flow_header(const Place* knot);
  std::span<const Parameter> parameters();
  Place& add_place(Place::Level level, const Place* parent);
  const Place* label();
  void include(Items& out);

  // parse_statements.cpp
  Content statements(bool in_block);
  void statement(Items& out, bool in_block);
  bool keyword_statement(Items& out, bool in_block);
  void recover(const Mark& start, const SyntaxError& error);
  void stray_symbol();
  void end_line(bool after_divert);
  void gather(Items& out);
  void choice(Items& out);
  const Expr* choice_conditions();
  void choice_text(Option& option);
  void logic_line(Items& out);
  bool assignment(Items& out);

  // parse_declarations.cpp
  std::string_view declared_name(std::string_view what);
  Variable initialised_name(std::string_view keyword);
  void global();
  void constant();
  void list();
  ListDeclaration::Entry list_entry(int64_t next_value);
  void external();
  void refuse_in_string(std::string_view what) const;

  // parse_content.cpp
  void text_line(Items& out);
  void mixed_content(Items& out);
  Content mixed_content();
  void text(Items& out);
  void end_tag(Items& out);
  void end_text_with_space(Items& out, size_t first);
  bool diverts(Items& out);
  std::optional<Divert> divert_target();

  // parse_braces.cpp
  void braces(Items& out);
  Item braces_once();
  Item inside_braces(const Scanner& opening);
  const Expr* leading_expression();
  std::optional<uint8_t> sequence_type();
  Sequence sequence(uint8_t type);
  std::vector<Content> alternatives();
  Conditional inline_conditional(const Expr* head);
  Conditional block_conditional(const Expr* head);
  Branch branch();
  Content after_dash();
  void assign_tests(const Expr* head, std::vector<Branch>& branches);

  // parse_expressions.cpp
  const Expr* expression(int looser_than = 0);
  const Expr* required_expression(std::string_view what);
  const Expr* unary();
  const Expr* prefixed(Kind operation);
  const Expr* primary();
  const Expr* target_value();
  const Expr* list_items();
  const Expr* parenthesised();
  const Expr* named_value();
  const Expr* number(bool negative);
  const Expr* string();
  Arguments arguments();
  Path path(std::string_view first);

  Mark mark() const { return {in_, mode_, calls_}; }
  void rewind(const Mark& mark) {
    in_ = mark.in;
    mode_ = mark.mode;
    calls_ = mark.calls;
  }
  const Expr* make(const Expr& expr) { return arena_.make(expr); }

  ParseJob& job_;
  Reporter& reporter_;
  Script& script_;
  Arena& arena_;
  Scanner in_;
  Mode mode_;
  uint32_t calls_ = 0;  ///< Function calls so far: a `~` line that holds one ends in a newline.
  int open_strings_ = 0;
  int open_braces_ = 0;
  const Place* flow_;
  /// Braces may be read as an expression and then again as text. Remembering the inner ones, by
  /// position and mode, keeps that from doubling with every level.
  std::map<std::pair<const char*, int>, ParsedBraces> parsed_braces_;
};

/// Past the line that closes the braces that open at `from`, if that comes before the next knot.
std::optional<Scanner> after_block(Scanner from);

/// Words that cannot be names.
bool is_reserved(std::string_view word);

}  // namespace labyrinth::ink::syntax
