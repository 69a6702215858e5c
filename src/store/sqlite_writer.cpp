#include "store/sqlite_writer.hpp"

#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include <utility>

#include "engine/erasure.hpp"
#include "store/packing.hpp"
#include "store/query.hpp"

namespace labyrinth {

bool truncate_log(SQLite::Database& database) {
  // A backup may read for minutes, and commits cannot wait for that.
  constexpr int patience_ms = 50;
  const int usual = database.execAndGet("PRAGMA busy_timeout").getInt();
  database.setBusyTimeout(patience_ms);
  const int status = sqlite3_wal_checkpoint_v2(database.getHandle(), nullptr,
                                               SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  database.setBusyTimeout(usual);
  return status == SQLITE_OK;
}

SqliteWriter::SqliteWriter(SQLite::Database database)
    : database_(std::move(database)),
      put_(database_,
           "INSERT INTO records VALUES (?1, ?2, ?3, ?4) "
           "ON CONFLICT DO UPDATE SET version = ?3, bytes = ?4"),
      erase_(database_, "DELETE FROM records WHERE kind = ? AND key = ?"),
      list_(database_, "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)"),
      unlist_(database_, "DELETE FROM entries WHERE name = ? AND part = ? AND entry = ?"),
      set_clock_(database_, "UPDATE clock SET milliseconds = ?1 WHERE milliseconds < ?1") {}

void SqliteWriter::commit(const Batch& batch) {
  try {
    SQLite::Transaction transaction(database_, SQLite::TransactionBehavior::IMMEDIATE);
    apply(batch);
    transaction.commit();
  } catch (const SQLite::Exception& failure) {
    if (failure.getExtendedErrorCode() == SQLITE_IOERR_FSYNC) overwrite_failed_commit();
    throw;
  }
  if (completes_an_erasure(batch)) traces_ = Traces::in_file;
  if (traces_ != Traces::none) wipe_traces();
}

// A commit whose sync failed lies whole at the end of the log, where recovery from a crash would
// find it. Any later write takes its place, even one whose own sync fails.
void SqliteWriter::overwrite_failed_commit() {
  database_.tryExec("UPDATE clock SET milliseconds = milliseconds + 1");
}

// Erased bytes are zeroed where they stand, but older copies linger in the log, and can in the gaps
// of pages that were split. The batch is durable by now, so what fails is left for the next commit.
void SqliteWriter::wipe_traces() {
  constexpr int64_t largest_rewritten = int64_t{256} << 20;
  try {
    const auto size =
        database_
            .execAndGet("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
            .getInt64();
    if (std::exchange(traces_, Traces::in_log) == Traces::in_file && size <= largest_rewritten)
      database_.exec("VACUUM");
    if (truncate_log(database_)) traces_ = Traces::none;
  } catch (const SQLite::Exception&) {
    traces_ = Traces::in_log;
  }
}

void SqliteWriter::apply(const Batch& batch) {
  const auto version = static_cast<int64_t>(batch.version);
  for (const auto& write : batch.writes) {
    if (write.bytes) {
      Query(put_)
          .text(write.kind)
          .blob(write.key)
          .number(version)
          .blob(pack_record(*write.bytes))
          .run();
    } else {
      Query(erase_).text(write.kind).blob(write.key).run();
    }
  }
  for (const auto& each : batch.unlisted) {
    Query(unlist_).text(each.index).blob(each.partition).blob(each.entry).run();
  }
  for (const auto& each : batch.listed) {
    Query(list_).text(each.index).blob(each.partition).blob(each.entry).run();
  }
  Query(set_clock_).number(batch.clock.count()).run();
}

}  // namespace labyrinth
