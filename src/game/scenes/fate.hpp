#pragma once

#include "ink/runtime/runner.hpp"

namespace labyrinth {

inline constexpr std::string_view state_variable = "state";

/// What a script has asked for by setting `state`.
struct Fate {
  bool death = false;
  std::optional<std::string> destination;

  void note(const ink::Value& value);
};

}  // namespace labyrinth
