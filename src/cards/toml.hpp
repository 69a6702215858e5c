#pragma once

#include <expected>

#include "base/diagnostic.hpp"
#include "base/value.hpp"

namespace labyrinth {

/// Reads a TOML file as editors save it. Every value knows its line, and dates become text.
/// The diagnostic has a line but no file.
std::expected<Value, Diagnostic> parse_toml(std::string_view bytes);

}  // namespace labyrinth
