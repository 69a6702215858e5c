#pragma once

#include <span>

namespace SQLite {
class Database;
}

namespace labyrinth {

/// Takes a world from one format to the next. A format's number is how many steps lead to it.
using Migration = void (*)(SQLite::Database&);
using Migrations = std::span<const Migration>;

/// The steps to this release's format.
Migrations world_migrations();

size_t format_of(SQLite::Database& database);

/// Applies the steps that are still due, each whole or not at all. Throws if one fails.
void migrate(SQLite::Database& database, Migrations steps);

}  // namespace labyrinth
