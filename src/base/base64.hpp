#pragma once

#include <optional>
#include <string>

namespace labyrinth {

/// The standard alphabet, with padding.
std::string to_base64(std::string_view bytes);

/// Spaces and line ends do not count.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace labyrinth
