#pragma once

#include <string>
#include <vector>

namespace labyrinth {

enum class Severity { warning, error };

/// A problem in a file that someone wrote.
struct Diagnostic {
  Severity severity = Severity::error;
  std::string file;
  int line = 0;  ///< From 1; 0 when the problem is with the file as a whole.
  std::string message;
  std::string source_line;
  std::string hint;
};

using Diagnostics = std::vector<Diagnostic>;

bool has_errors(const Diagnostics& diagnostics);

/// `file:line: message`, then the source line and the hint, indented. No final newline.
std::string to_string(const Diagnostic& diagnostic);

/// Every diagnostic, each ending in a newline.
std::string to_string(const Diagnostics& diagnostics);

}  // namespace labyrinth
