#include "store/migrations.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

#include <array>

#include "engine/store.hpp"
#include "store/world_file.hpp"

namespace labyrinth {
namespace {

void create_tables(SQLite::Database& database) {
  database.exec(fmt::format("PRAGMA application_id = {}", world_application_id));
  // Records keep a rowid: they run to kilobytes, which would crowd the inner pages of a table
  // without one. Keys are blobs, so that they hold any bytes and sort as C++ sorts them.
  database.exec(R"(
    CREATE TABLE records (
      kind TEXT NOT NULL, key BLOB NOT NULL, version INTEGER NOT NULL, bytes BLOB NOT NULL,
      PRIMARY KEY (kind, key)
    ) STRICT;
    CREATE TABLE entries (
      name TEXT NOT NULL, part BLOB NOT NULL, entry BLOB NOT NULL,
      PRIMARY KEY (name, part, entry)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE clock (milliseconds INTEGER NOT NULL) STRICT;
    INSERT INTO clock VALUES (0);
  )");
}

// A released step never changes: add another at the end, with a test.
constexpr std::array<Migration, 1> released_steps{create_tables};

}  // namespace

Migrations world_migrations() {
  return released_steps;
}

size_t format_of(SQLite::Database& database) {
  return database.execAndGet("PRAGMA user_version").getUInt();
}

void migrate(SQLite::Database& database, Migrations steps) {
  for (size_t format = format_of(database); format < steps.size(); ++format) {
    try {
      SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
      steps[format](database);
      database.exec(fmt::format("PRAGMA user_version = {}", format + 1));
      transaction.commit();
    } catch (const std::exception& failure) {
      throw StoreFailure(
          fmt::format("the step to format {} failed: {}", format + 1, failure.what()));
    }
  }
}

}  // namespace labyrinth
