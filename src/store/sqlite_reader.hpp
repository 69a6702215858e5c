#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "engine/store.hpp"

namespace labyrinth {

/// The reading half of a store, on a connection of its own. SQLite's errors pass through.
class SqliteReader {
 public:
  explicit SqliteReader(SQLite::Database database);

  std::optional<StoredRecord> read(std::string_view kind, std::string_view key);
  std::vector<std::string> scan(std::string_view index, std::string_view partition,
                                std::string_view from, size_t limit);
  Time clock();
  std::vector<std::string> kinds();
  std::vector<StoredRecord> records(std::string_view kind, std::string_view after, size_t limit);
  size_t count_entries();
  std::vector<std::string> damage();

 private:
  SQLite::Database database_;
  SQLite::Statement read_;
  SQLite::Statement scan_;
  SQLite::Statement records_;
};

}  // namespace labyrinth
