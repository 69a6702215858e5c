#pragma once

#include <filesystem>

#include "cli/settings.hpp"

/// What the program's commands do, once their arguments are read. They use the standard streams,
/// and give the exit status.
namespace labyrinth {

/// Prints its diagnostics, and gives null if the world cannot be opened.
std::unique_ptr<World> open_or_report(const WorldOptions& options);

/// An empty `file`, or `-`, is standard input.
int run_script(const Settings& settings, const std::string& file);

/// As ink::check_file, but knowing the game's functions, so that it can check a scene.
int run_ink_check(const std::filesystem::path& file, int walks, int32_t seed);

}  // namespace labyrinth
