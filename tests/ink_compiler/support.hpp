#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "ink/compiler/compile.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

/// What a script prints, with tags as `#tag` and choices as `[text]`, or else its diagnostics.
inline std::string played(std::string_view source, const std::vector<size_t>& choices = {},
                          const CompileOptions& options = {}, const Host& host = {}) {
  const Compiled compiled = compile(source, options);
  if (!compiled.story) return to_string(compiled.diagnostics);
  Runner runner(compiled.story);
  std::string text;
  for (size_t made = 0;; ++made) {
    const Turn turn = runner.run(host);
    for (const Line& line : turn.lines) {
      text += line.text;
      for (const auto& tag : line.tags) text += "#" + tag;
      text += '\n';
    }
    if (turn.error) return text + to_string(*turn.error);
    for (const Choice& choice : runner.choices()) {
      text += "[" + choice.text;
      for (const auto& tag : choice.tags) text += "#" + tag;
      text += "]";
    }
    if (made == choices.size() || !runner.choose(choices[made])) return text;
  }
}

/// The diagnostics of a script that must not compile.
inline std::string refusal(std::string_view source, const CompileOptions& options = {}) {
  const Compiled compiled = compile(source, options);
  EXPECT_EQ(compiled.story, nullptr);
  return to_string(compiled.diagnostics);
}

inline std::string repeated(std::string_view text, size_t times) {
  std::string result;
  for (size_t time = 0; time < times; ++time) result += text;
  return result;
}

}  // namespace labyrinth::ink
