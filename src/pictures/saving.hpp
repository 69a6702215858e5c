#pragma once

#include <filesystem>

#include "base/result.hpp"

namespace labyrinth {

/// Writes a new file, named after `name`, in `pictures/` beside the user's worlds. None is
/// replaced.
Result<std::filesystem::path> save_picture(std::string_view png, std::string_view name);

/// Has the desktop show a saved picture, without waiting. False if there is no desktop to ask.
bool open_picture(const std::filesystem::path& path);

}  // namespace labyrinth
