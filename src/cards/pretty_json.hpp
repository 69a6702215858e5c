#pragma once

#include "base/value.hpp"

namespace labyrinth {

/// Indented for people to edit, with a final newline. What is short stays on one line.
std::string to_pretty_json(const Value& value);

}  // namespace labyrinth
