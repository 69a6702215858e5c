#include "base/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth {

bool has_errors(const Diagnostics& diagnostics) {
  return std::ranges::any_of(diagnostics,
                             [](const auto& each) { return each.severity == Severity::error; });
}

std::string to_string(const Diagnostic& diagnostic) {
  constexpr size_t longest_quote = 160;
  std::string text = diagnostic.file;
  if (diagnostic.line > 0) text += fmt::format(":{}", diagnostic.line);
  if (!text.empty()) text += ": ";
  if (diagnostic.severity == Severity::warning) text += "warning: ";
  text += diagnostic.message;
  if (const auto source = trim(diagnostic.source_line); !source.empty()) {
    text += "\n    | " + shorten(source, longest_quote);
  }
  if (!diagnostic.hint.empty()) text += "\n    " + diagnostic.hint;
  return printable(text);
}

std::string to_string(const Diagnostics& diagnostics) {
  std::string text;
  for (const auto& diagnostic : diagnostics) text += to_string(diagnostic) + '\n';
  return text;
}

}  // namespace labyrinth
