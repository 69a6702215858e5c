#include "store/sqlite_store.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include "store/sqlite_reader.hpp"
#include "store/sqlite_writer.hpp"

namespace labyrinth {
namespace {

constexpr int busy_timeout_ms = 5000;

SQLite::Database connect_to(const std::filesystem::path& path) {
  // An absolute path cannot be taken for `:memory:` or a URI.
  return {std::filesystem::absolute(path).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX,
          busy_timeout_ms};
}

/// The last connection to close otherwise folds the log into the file.
void keep_log_on_close(SQLite::Database& database, bool keep) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep ? 1 : 0, nullptr);
}

void require_known_format(size_t format, Migrations steps) {
  if (format <= steps.size()) return;
  throw StoreFailure(
      fmt::format("it was made by a newer release of Labyrinth (it has format {}, and this release "
                  "reads up to {}); upgrade to open it",
                  format, steps.size()));
}

/// A connection that leaves the file and its log as it found them.
SQLite::Database connect_gently(const WorldFile& file, Migrations steps) {
  require_known_format(file.format(), steps);
  const bool had_log = file.has_log();
  auto database = connect_to(file.path());
  keep_log_on_close(database, had_log);
  require_known_format(format_of(database), steps);
  return database;
}

void prepare_to_write(SQLite::Database& database) {
  keep_log_on_close(database, false);
  if (database.execAndGet("PRAGMA journal_mode = WAL").getString() != "wal") {
    throw StoreFailure("its file system cannot hold a write-ahead log; use a local disk");
  }
  database.exec(R"(
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA cache_size = -8192;
    PRAGMA journal_size_limit = 67108864;
  )");
}

SQLite::Database migrated_copy(SQLite::Database& original, Migrations steps) {
  // With no name, SQLite keeps it in a temporary file that is gone once closed.
  SQLite::Database copy("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  SQLite::Backup(copy, original).executeStep();
  migrate(copy, steps);
  return copy;
}

std::unexpected<Error> cannot_open(const std::filesystem::path& path, const std::exception& cause) {
  return fail("bad_world", "{}: this world cannot be opened: {}", path.string(), cause.what());
}

/// Runs a read, turning SQLite's errors into the store's.
template <class Read>
auto reading(Read read) {
  try {
    return read();
  } catch (const SQLite::Exception& failure) {
    throw StoreFailure(failure.what());
  }
}

}  // namespace

SqliteStore::SqliteStore(WorldFile file) : file_(std::move(file)) {}
SqliteStore::~SqliteStore() = default;

Result<> SqliteStore::create(const std::filesystem::path& path, const Batch& first,
                             Migrations steps) {
  return fill(path, [&](const auto& add) { add(first); }, steps);
}

Result<> SqliteStore::fill(const std::filesystem::path& path, const StoreFiller& filler,
                           Migrations steps) {
  return create_whole(path, [&](const std::filesystem::path& draft) {
    auto database = connect_to(draft);
    database.exec("PRAGMA synchronous = OFF");  // A draft is synced once, when it is whole.
    migrate(database, steps);
    SqliteWriter writer(std::move(database));
    filler([&](const Batch& batch) { writer.commit(batch); });
  });
}

SqliteStore::Opened SqliteStore::open(WorldFile file, Migrations steps) {
  std::unique_ptr<SqliteStore> store(new SqliteStore(std::move(file)));
  const auto& path = store->file_.path();
  try {
    auto database = connect_gently(store->file_, steps);
    prepare_to_write(database);
    migrate(database, steps);
    // A crash may have come between an erasure and its wiping.
    truncate_log(database);
    store->writer_ = std::make_unique<SqliteWriter>(std::move(database));
    store->reader_ = std::make_unique<SqliteReader>(connect_to(path));
    return store;
  } catch (const std::exception& failure) {
    return cannot_open(path, failure);
  }
}

SqliteStore::Opened SqliteStore::snapshot(const std::filesystem::path& path, Migrations steps) {
  auto file = WorldFile::inspect(path);
  if (!file) return std::unexpected(file.error());
  std::unique_ptr<SqliteStore> store(new SqliteStore(std::move(*file)));
  try {
    auto database = connect_gently(store->file_, steps);
    // The first read of a transaction fixes what the rest of it sees.
    database.exec("PRAGMA query_only = ON; BEGIN");
    if (format_of(database) < steps.size()) database = migrated_copy(database, steps);
    store->reader_ = std::make_unique<SqliteReader>(std::move(database));
    return store;
  } catch (const std::exception& failure) {
    return cannot_open(path, failure);
  }
}

Result<> SqliteStore::back_up(const std::filesystem::path& path,
                              const std::filesystem::path& copy) {
  auto file = WorldFile::inspect(path);
  if (!file) return std::unexpected(file.error());
  return SqliteStore(std::move(*file)).copy_to(copy);
}

Result<> SqliteStore::copy_to(const std::filesystem::path& copy) const {
  try {
    const auto database = connect_gently(file_, world_migrations());
    return create_whole(copy, [&](const std::filesystem::path& draft) {
      SQLite::Statement vacuum(database, "VACUUM INTO ?");
      vacuum.bind(1, draft.string());
      vacuum.exec();
    });
  } catch (const std::exception& failure) {
    return cannot_open(file_.path(), failure);
  }
}

CommitResult SqliteStore::commit(const Batch& batch) {
  try {
    if (!writer_) throw StoreFailure("a snapshot cannot be changed");
    writer_->commit(batch);
    return {};
  } catch (const std::exception& failure) {
    return {.status = CommitResult::Status::failed, .cause = failure.what()};
  }
}

std::optional<StoredRecord> SqliteStore::read(std::string_view kind, std::string_view key) {
  return reading([&] { return reader_->read(kind, key); });
}

std::vector<std::string> SqliteStore::scan(std::string_view index, std::string_view partition,
                                           std::string_view from, size_t limit) {
  return reading([&] { return reader_->scan(index, partition, from, limit); });
}

Time SqliteStore::clock() {
  return reading([&] { return reader_->clock(); });
}

std::vector<std::string> SqliteStore::kinds() {
  return reading([&] { return reader_->kinds(); });
}

std::vector<StoredRecord> SqliteStore::records(std::string_view kind, std::string_view after,
                                               size_t limit) {
  return reading([&] { return reader_->records(kind, after, limit); });
}

size_t SqliteStore::count_entries() {
  return reading([&] { return reader_->count_entries(); });
}

std::vector<std::string> SqliteStore::damage() {
  return reading([&] { return reader_->damage(); });
}

}  // namespace labyrinth
