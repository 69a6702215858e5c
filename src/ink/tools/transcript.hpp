#pragma once

#include <span>
#include <string>

#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

/// A turn as `ink play` shows it: the lines with their tags, then any numbered choices and a
/// prompt.
std::string transcribe(std::span<const Line> lines, std::span<const Choice> choices);

inline constexpr std::string_view choice_prompt = "?> ";

}  // namespace labyrinth::ink
