#pragma once

#include <filesystem>

#include "base/result.hpp"

namespace labyrinth {

/// Where the shipped `decks`, `distributions` and `web` are: `share/labyrinth` beside the program,
/// or beside its folder once installed.
std::filesystem::path data_folder();

/// The file of a distribution's world when the host names none. Nothing is created.
Result<std::filesystem::path> default_world_path(std::string_view distribution);

}  // namespace labyrinth
