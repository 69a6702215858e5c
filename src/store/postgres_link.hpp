#pragma once

#include <map>
#include <memory>

#include "base/result.hpp"
#include "engine/store.hpp"

struct pg_conn;
struct pg_result;

namespace labyrinth::postgres {

bool is_url(std::string_view world);

/// `postgres://HOST:PORT/DATABASE`, with no user or password, and so fit to print.
std::string shown(const std::string& url);

/// The server cannot be reached. A statement that was under way may or may not have run.
struct LinkLost : StoreFailure {
  using StoreFailure::StoreFailure;
};

/// A statement's parameter, in PostgreSQL's binary form. Text and bytes go as they are.
using Parameter = std::string;
Parameter bigint(int64_t number);

class Array {
 public:
  enum class Of : uint32_t { bytes = 17, bigint = 20, text = 25 };

  explicit Array(Of element) : element_(element) {}

  void add(std::string_view item);
  Parameter parameter() const;

  /// Each item after its length, in four bytes.
  const std::string& items() const { return items_; }

 private:
  Of element_;
  uint32_t size_ = 0;
  std::string items_;
};

class Rows {
 public:
  explicit Rows(pg_result* result);

  size_t size() const;
  std::string_view bytes(size_t row, int column = 0) const;
  int64_t number(size_t row, int column = 0) const;
  std::vector<std::string> first_column() const;

 private:
  friend class Link;
  std::unique_ptr<pg_result, void (*)(pg_result*)> result_;
};

/// One connection, for one thread at a time. It is made when first needed, and again after a loss.
/// Failures are thrown as StoreFailure, and never hold the password.
class Link {
 public:
  /// `greeting` is SQL to run on each new connection.
  Link(std::string url, std::string greeting);

  /// One statement, prepared at its first use. `sql` must outlive the link.
  Rows run(std::string_view sql, const std::vector<Parameter>& parameters = {});

  /// Any number of statements.
  void run_script(const std::string& sql);

  /// Begins a transaction. From then on a lost connection stays lost.
  void begin(std::string_view mode = {});

  bool is_connected() const { return connection_ != nullptr; }

 private:
  void connect();
  Rows checked(pg_result* result);

  std::string url_;
  std::string greeting_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
  std::map<const char*, std::string> prepared_;
  bool in_transaction_ = false;
  std::string refusal_;  ///< Of the last try to connect.
  std::chrono::steady_clock::time_point next_try_;
};

}  // namespace labyrinth::postgres
