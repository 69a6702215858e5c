#pragma once

#include <gmock/gmock.h>

#include <stdexcept>

#include "ink/compiler/compile.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

using testing::ElementsAre;
using testing::HasSubstr;

inline std::shared_ptr<const Story> story_of(std::string_view script) {
  const Compiled compiled = compile(script);
  if (!compiled.story) throw std::runtime_error(to_string(compiled.diagnostics));
  return compiled.story;
}

/// The lines, then any error.
inline std::string text_of(const Turn& turn) {
  std::string text;
  for (const Line& line : turn.lines) text += line.text + (line.has_newline ? "\n" : "");
  return turn.error ? text + to_string(*turn.error) : text;
}

inline std::string first_turn(std::string_view script, const Limits& limits = {}) {
  return text_of(Runner(story_of(script), 1, limits).run());
}

}  // namespace labyrinth::ink
