#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "engine/store.hpp"

namespace labyrinth {

/// The writing half of a store, on a connection of its own.
class SqliteWriter {
 public:
  explicit SqliteWriter(SQLite::Database database);

  /// Throws, having changed nothing, if the batch cannot be made durable.
  void commit(const Batch& batch);

 private:
  void apply(const Batch& batch);
  void overwrite_failed_commit();

  SQLite::Database database_;
  SQLite::Statement put_;
  SQLite::Statement erase_;
  SQLite::Statement list_;
  SQLite::Statement unlist_;
  SQLite::Statement set_clock_;
};

}  // namespace labyrinth
