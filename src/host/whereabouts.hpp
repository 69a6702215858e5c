#pragma once

#include <memory>

#include "base/result.hpp"
#include "store/filler.hpp"

// A host names a world by its file or by the URL of a PostgreSQL database. These take either.
namespace labyrinth {

bool is_database(std::string_view world);

/// With no password, and so fit to print.
std::string shown_world(const std::string& world);

bool world_exists(const std::string& world);

/// The world as it is at this moment, even while it is served.
Result<std::unique_ptr<Store>> snapshot_of(const std::string& world);

/// Makes a whole world or none, and never in place of another.
Result<> fill_world(const std::string& world, const StoreFiller& filler);

}  // namespace labyrinth
