#pragma once

#include <filesystem>
#include <string>

#include "base/result.hpp"

namespace labyrinth {

/// The bytes of a file of at most `limit` bytes. The error's message does not name the file.
Result<std::string> read_file(const std::filesystem::path& path, size_t limit);

Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

/// Text as editors save it (UTF-8 or UTF-16, with or without a BOM, any line ends), as plain UTF-8
/// with `\n`. Anything else is an error that names the line.
Result<std::string> decode_text(std::string_view bytes);

}  // namespace labyrinth
