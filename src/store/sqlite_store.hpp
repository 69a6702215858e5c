#pragma once

#include <memory>

#include "engine/store.hpp"
#include "store/filler.hpp"
#include "store/migrations.hpp"
#include "store/world_file.hpp"

namespace labyrinth {

class SqliteReader;
class SqliteWriter;

/// A world in one SQLite file. Errors begin with the path. A world from a newer release is refused
/// untouched.
class SqliteStore : public Store {
 public:
  using Opened = Result<std::unique_ptr<SqliteStore>>;

  /// Makes a world that holds `first`, or else makes nothing.
  static Result<> create(const std::filesystem::path& path, const Batch& first,
                         Migrations steps = world_migrations());

  static Result<> fill(const std::filesystem::path& path, const StoreFiller& filler,
                       Migrations steps = world_migrations());

  /// Opens a claimed file to play in, bringing an older format up to date.
  static Opened open(WorldFile file, Migrations steps = world_migrations());

  /// The world as it is at this moment, whatever a server does to it afterwards. It takes no
  /// commits, and an older format is brought up to date in a private copy.
  static Opened snapshot(const std::filesystem::path& path, Migrations steps = world_migrations());

  /// Copies a world, even one in play, to a file that does not exist yet.
  static Result<> back_up(const std::filesystem::path& path, const std::filesystem::path& copy);

  ~SqliteStore() override;

  /// As `back_up`, for the process that has the world open, on any thread.
  Result<> copy_to(const std::filesystem::path& copy) const;

  bool shared() const override { return false; }
  std::optional<StoredRecord> read(std::string_view kind, std::string_view key) override;
  std::vector<std::string> scan(std::string_view index, std::string_view partition,
                                std::string_view from, size_t limit) override;
  Time clock() override;
  CommitResult commit(const Batch& batch) override;
  std::vector<std::string> kinds() override;
  std::vector<StoredRecord> records(std::string_view kind, std::string_view after,
                                    size_t limit) override;
  size_t count_entries() override;

  /// What SQLite finds wrong with the file's structure. It reads every page.
  std::vector<std::string> damage();

 private:
  explicit SqliteStore(WorldFile file);

  WorldFile file_;
  std::unique_ptr<SqliteWriter> writer_;  ///< Null in a snapshot.
  std::unique_ptr<SqliteReader> reader_;
};

}  // namespace labyrinth
