#pragma once

#include <filesystem>

#include "cli/settings.hpp"

/// What the program's commands do, once their arguments are read. They use the standard streams,
/// and give the exit status.
namespace labyrinth {

int run_serve(const Settings& settings);

/// An empty `file`, or `-`, is standard input.
int run_script(const Settings& settings, const std::string& file);

/// As ink::check_file, but knowing the game's functions, so that it can check a scene.
int run_ink_check(const std::filesystem::path& file, int walks, int32_t seed);

int run_deck_check(const std::filesystem::path& deck);
int run_world_check(const std::filesystem::path& world);
int run_world_backup(const std::filesystem::path& world, const std::filesystem::path& copy);

}  // namespace labyrinth
