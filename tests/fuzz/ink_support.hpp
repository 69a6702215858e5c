#pragma once

#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "fuzz/support.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::fuzz {

/// Tight, so that endless loops do not take up the fuzzer's time.
inline constexpr ink::Limits story_limits{.steps = 5000};

inline std::shared_ptr<const ink::Story> compile_seed(const std::string& name) {
  const auto source = read_file(LABYRINTH_SOURCE_DIR "/tests/fuzz/seeds/ink_source/" + name, 65536);
  require(source.has_value(), "the seed can be read");
  const auto compiled = ink::compile(*source);
  require(compiled.story != nullptr, to_string(compiled.diagnostics));
  return compiled.story;
}

/// Plays a few turns, choosing by `dice`, and saves and loads at each. Returns the saved states.
inline std::vector<std::string> play(ink::Runner runner, size_t dice, int turns = 4) {
  std::vector<std::string> states;
  for (int turn = 0; turn < turns && !runner.ended(); ++turn) {
    for (const ink::Line& line : runner.run().lines) require(is_utf8(line.text), "text is UTF-8");
    runner.variables();
    auto loaded = ink::Runner::load(runner.story(), states.emplace_back(runner.save()));
    require(loaded.has_value(), loaded ? "" : loaded.error().message);
    require(loaded->choices() == runner.choices(), "loading keeps the choices");
    if (runner.choices().empty()) break;
    require(runner.choose(dice % runner.choices().size()).has_value(), "a choice can be taken");
    dice = dice * 31 % 1009 + 1;
  }
  return states;
}

}  // namespace labyrinth::fuzz
