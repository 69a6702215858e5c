#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/result.hpp"

namespace labyrinth::ink {

class Story;

/// A function of the host that a script may call without declaring it EXTERNAL. Anything that the
/// script itself declares under the same name wins.
struct HostFunction {
  std::string name;
  int arity = 0;
};

/// The bytes of an included file. The path is normalised and relative to the root file's folder;
/// it may start with `..` or `/`, and keeping it inside a deck is the loader's duty.
using IncludeLoader = std::function<Result<std::string>(std::string_view path)>;

struct CompileLimits {
  size_t source_bytes = size_t{16} << 20U;  ///< Of the root file and its includes together.
  int nesting = 100;  ///< Of braces, brackets, choices, operators and includes.
  size_t diagnostics = 20;
};

struct CompileOptions {
  std::string file = "story.ink";  ///< The name by which diagnostics call the root file.
  IncludeLoader include;           ///< Without one, INCLUDE is refused.
  std::vector<HostFunction> host_functions;
  CompileLimits limits;
};

struct Compiled {
  std::shared_ptr<const Story> story;  ///< Null if any diagnostic is an error.
  Diagnostics diagnostics;
};

/// Compiles Ink source as editors save it: UTF-8 or UTF-16, any BOM, any line ends.
Compiled compile(std::string_view source, const CompileOptions& options = {});

}  // namespace labyrinth::ink
