#pragma once

#include "base/diagnostic.hpp"
#include "base/result.hpp"

namespace labyrinth {

/// Puts a backup in a world's place, once it has passed `check_world`. A file that is there already
/// is moved aside, and its new path is given. A database must hold no world.
Result<std::string> restore_world(const std::string& backup, const std::string& world,
                                  Diagnostics& out);

}  // namespace labyrinth
