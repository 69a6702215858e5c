#pragma once

#include "cli/settings.hpp"

/// The host's commands, as in commands.hpp. A world is a file or a database's URL.
namespace labyrinth {

int run_serve(const Settings& settings);

int run_world_check(const std::string& world);
int run_world_backup(const std::string& world, const std::string& copy);
int run_world_restore(const std::string& backup, const std::string& world);

/// An empty `file`, or `-`, is standard output or input.
int run_world_export(const std::string& world, const std::string& file);
int run_world_import(const std::string& world, const std::string& file);

}  // namespace labyrinth
