#include "store/sqlite_reader.hpp"

#include "store/packing.hpp"
#include "store/query.hpp"

namespace labyrinth {
namespace {

StoredRecord record_at(const Query& row, std::string_view kind) {
  return unpack_row(kind, row.bytes_at(0), row.number_at(1), row.bytes_at(2));
}

std::vector<std::string> first_column(Query& query, size_t limit = SIZE_MAX) {
  std::vector<std::string> values;
  while (values.size() < limit && query.next()) values.push_back(query.bytes_at(0));
  return values;
}

}  // namespace

SqliteReader::SqliteReader(SQLite::Database database)
    : database_(std::move(database)),
      read_(database_, "SELECT key, version, bytes FROM records WHERE kind = ? AND key = ?"),
      scan_(database_,
            "SELECT entry FROM entries WHERE name = ? AND part = ? AND entry >= ? ORDER BY entry"),
      records_(database_,
               "SELECT key, version, bytes FROM records WHERE kind = ? AND key > ? ORDER BY key") {}

std::optional<StoredRecord> SqliteReader::read(std::string_view kind, std::string_view key) {
  Query query(read_);
  if (!query.text(kind).blob(key).next()) return std::nullopt;
  return record_at(query, kind);
}

std::vector<std::string> SqliteReader::scan(std::string_view index, std::string_view partition,
                                            std::string_view from, size_t limit) {
  return first_column(Query(scan_).text(index).blob(partition).blob(from), limit);
}

Time SqliteReader::clock() {
  return Time(database_.execAndGet("SELECT milliseconds FROM clock").getInt64());
}

std::vector<std::string> SqliteReader::kinds() {
  SQLite::Statement statement(database_, "SELECT DISTINCT kind FROM records ORDER BY kind");
  Query query(statement);
  return first_column(query);
}

std::vector<StoredRecord> SqliteReader::records(std::string_view kind, std::string_view after,
                                                size_t limit) {
  Query query(records_);
  query.text(kind).blob(after);
  std::vector<StoredRecord> found;
  while (found.size() < limit && query.next()) found.push_back(record_at(query, kind));
  return found;
}

size_t SqliteReader::count_entries() {
  return static_cast<size_t>(database_.execAndGet("SELECT count(*) FROM entries").getInt64());
}

std::vector<std::string> SqliteReader::damage() {
  SQLite::Statement statement(database_, "PRAGMA integrity_check");
  Query query(statement);
  auto faults = first_column(query);
  std::erase(faults, "ok");
  return faults;
}

}  // namespace labyrinth
