#pragma once

#include "store/filler.hpp"
#include "store/postgres_writer.hpp"

namespace labyrinth {

/// A world in the schema `labyrinth` of a PostgreSQL database, which any number of nodes may share.
/// Errors begin with the address, less its user and password.
class PostgresStore : public Store {
 public:
  using Opened = Result<std::unique_ptr<PostgresStore>>;

  /// Makes a whole world or none. The error's code is `world_exists` if the database has one.
  static Result<> fill(const std::string& url, const StoreFiller& filler);

  /// The error's code is `no_world` if the database has none.
  static Opened open(const std::string& url);

  /// The world as it is at this moment, whatever happens to it afterwards. It takes no commits.
  static Opened snapshot(const std::string& url);

  bool shared() const override { return writer_.has_value(); }
  std::optional<StoredRecord> read(std::string_view kind, std::string_view key) override;
  std::vector<std::string> scan(std::string_view index, std::string_view partition,
                                std::string_view from, size_t limit) override;
  Time clock() override;
  CommitResult commit(const Batch& batch) override;
  std::vector<std::string> kinds() override;
  std::vector<StoredRecord> records(std::string_view kind, std::string_view after,
                                    size_t limit) override;
  size_t count_entries() override;

 private:
  explicit PostgresStore(const std::string& url) : reader_(url, {}) {}

  static Opened connect(const std::string& url, bool to_write);
  postgres::Rows ask(std::string_view sql, const std::vector<postgres::Parameter>& parameters = {});

  postgres::Link reader_;
  std::optional<postgres::Writer> writer_;
};

/// Which nodes serve a world, by their own word every second or so. Failures are thrown.
class NodeRoll {
 public:
  static constexpr Duration absent_after = std::chrono::seconds(4);

  NodeRoll(std::string url, std::string node);

  /// Says that this node is here, and gives all that are, the longest serving first.
  std::vector<std::string> attend();
  void leave();

 private:
  postgres::Link link_;
  std::string node_;
};

}  // namespace labyrinth
