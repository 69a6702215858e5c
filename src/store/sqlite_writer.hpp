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
  /// Where copies of what an erasure removed may still be.
  enum class Traces { none, in_log, in_file };

  void apply(const Batch& batch);
  void overwrite_failed_commit();
  void wipe_traces();

  SQLite::Database database_;
  SQLite::Statement put_;
  SQLite::Statement erase_;
  SQLite::Statement list_;
  SQLite::Statement unlist_;
  SQLite::Statement set_clock_;
  Traces traces_ = Traces::none;
};

/// Folds the write-ahead log into the file and empties it. False if a reader is in the way.
bool truncate_log(SQLite::Database& database);

}  // namespace labyrinth
