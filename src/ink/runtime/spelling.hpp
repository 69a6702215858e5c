#pragma once

#include <optional>
#include <string_view>

#include "ink/runtime/tree.hpp"

namespace labyrinth::ink {

/// How the standard JSON writes a command or operator, or the key that it gives a kind of object.
std::string_view spelling(Kind kind);

/// The kind that is written as this bare string.
std::optional<Kind> command_spelled(std::string_view text);

/// The kind that is written as an object with this key.
std::optional<Kind> object_keyed(std::string_view key);

}  // namespace labyrinth::ink
