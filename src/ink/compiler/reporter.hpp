#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "ink/runtime/tree.hpp"

namespace labyrinth::ink {

/// Thrown when compiling cannot usefully go on. The reason has been reported.
struct CompileAborted {};

/// Collects a bounded number of diagnostics, and quotes the line of each.
class Reporter {
 public:
  explicit Reporter(size_t limit);

  /// Returns the number by which a Location names the file.
  uint32_t add_file(std::string name, std::string text);
  std::string_view text_of(uint32_t file) const { return texts_[file]; }
  const std::vector<std::string>& file_names() const { return names_; }

  /// Throws CompileAborted at the limit, which bounds the time spent on suggestions.
  void error(Location where, std::string message, std::string hint = {});
  [[noreturn]] void abort(Location where, std::string message, std::string hint = {});
  void warning(Location where, std::string message, std::string hint = {});

  bool has_errors() const { return !errors_.empty(); }

  /// "line 3", with the name of the file if it is not that of `from`.
  std::string describe(Location where, Location from) const;

  /// In order of file and line. Warnings give way to errors at the limit.
  Diagnostics finish() const;

 private:
  struct Entry {
    Severity severity;
    Location where;
    std::string message;
    std::string hint;
  };

  static void add_once(std::vector<Entry>& entries, Entry entry);
  std::string source_line(Location where) const;

  size_t limit_;
  size_t attempts_ = 0;
  std::vector<std::string> names_;
  std::deque<std::string> texts_;
  std::vector<Entry> errors_;
  std::vector<Entry> warnings_;
};

/// A writer's text in quotation marks, cut short if it is long.
std::string quote(std::string_view text);

/// Ink takes it for a letter.
inline constexpr std::string_view no_break_space = "\u00A0";

inline constexpr std::string_view no_break_space_hint =
    "This line holds a no-break space, as pasted text often does. Retype its spaces.";

}  // namespace labyrinth::ink
