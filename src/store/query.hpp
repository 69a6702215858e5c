#pragma once

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Statement.h>

#include <string>

namespace labyrinth {

/// One run of a prepared statement. However it ends the statement is reset, as one left open would
/// pin its connection to an old state of the world. Bound strings must outlive it.
class Query {
 public:
  explicit Query(SQLite::Statement& statement) : statement_(statement) {}
  Query(const Query&) = delete;
  ~Query() { statement_.tryReset(); }

  // Each binds the next parameter.
  Query& text(std::string_view value) {
    statement_.bind(++bound_, std::string(value));
    return *this;
  }
  Query& blob(std::string_view value) {
    // A null pointer would bind NULL.
    const void* bytes = value.empty() ? "" : value.data();
    statement_.bindNoCopy(++bound_, bytes, static_cast<int>(value.size()));
    return *this;
  }
  Query& number(int64_t value) {
    statement_.bind(++bound_, value);
    return *this;
  }

  /// Steps to the next row, if there is one.
  bool next() { return statement_.executeStep(); }
  void run() { statement_.exec(); }

  int64_t number_at(int column) const { return statement_.getColumn(column).getInt64(); }
  std::string bytes_at(int column) const { return statement_.getColumn(column).getString(); }

 private:
  SQLite::Statement& statement_;
  int bound_ = 0;
};

}  // namespace labyrinth
