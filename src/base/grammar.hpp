#pragma once

#include <fmt/core.h>

#include <concepts>
#include <string>
#include <string_view>

namespace labyrinth {

/// "1 door", "3 doors".
std::string counted(std::integral auto count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// "The Idle Mill" as "the Idle Mill".
inline std::string mid_sentence(std::string name) {
  if (name.starts_with("The ")) name.front() = 't';
  return name;
}

}  // namespace labyrinth
