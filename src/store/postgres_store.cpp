#include "store/postgres_store.hpp"

#include <algorithm>

#include "store/migrations.hpp"
#include "store/packing.hpp"

namespace labyrinth {
namespace {

using postgres::bigint;

// Pages of records are left part empty, so that most updates need no new index entry.
constexpr std::string_view postgres_tables = R"(
  CREATE SCHEMA IF NOT EXISTS labyrinth;
  CREATE TABLE labyrinth.world (format bigint NOT NULL, clock bigint NOT NULL);
  CREATE TABLE labyrinth.records (
    kind text COLLATE "C", key bytea, version bigint NOT NULL, bytes bytea NOT NULL,
    PRIMARY KEY (kind, key)
  ) WITH (fillfactor = 70);
  CREATE TABLE labyrinth.entries (
    name text COLLATE "C", part bytea, entry bytea, PRIMARY KEY (name, part, entry)
  );
  CREATE TABLE labyrinth.writers (
    id bigint PRIMARY KEY, attempt bigint NOT NULL, stale bigint[] NOT NULL, seen timestamptz NOT NULL
  );
  CREATE TABLE labyrinth.nodes (
    id text PRIMARY KEY, joined timestamptz NOT NULL, seen timestamptz NOT NULL
  );
)";

bool holds_world(postgres::Link& link) {
  return link.run("SELECT FROM pg_tables WHERE schemaname = 'labyrinth' AND tablename = 'world'")
             .size() > 0;
}

postgres::Parameter limit_of(size_t limit) {
  return bigint(static_cast<int64_t>(std::min<size_t>(limit, INT64_MAX)));
}

}  // namespace

Result<> PostgresStore::fill(const std::string& url, const StoreFiller& filler) {
  try {
    postgres::Writer writer(url);
    auto& link = writer.link();
    link.begin();
    link.run("SELECT pg_advisory_xact_lock($1)", {bigint(postgres::world_lock)});
    if (holds_world(link)) {
      return fail("world_exists",
                  "{}: already holds a world, which will not be overwritten; use a new database",
                  postgres::shown(url));
    }
    link.run_script(std::string(postgres_tables));
    link.run("INSERT INTO labyrinth.world VALUES ($1, 0)",
             {bigint(std::ssize(world_migrations()))});
    filler([&](const Batch& batch) { writer.commit(batch); });
    link.run_script("COMMIT");
    return {};
  } catch (const std::exception& failure) {
    return fail("unwritable", "{}: a world cannot be created here: {}", postgres::shown(url),
                failure.what());
  }
}

PostgresStore::Opened PostgresStore::connect(const std::string& url, bool to_write) {
  std::unique_ptr<PostgresStore> store(new PostgresStore(url));
  auto& link = store->reader_;
  try {
    if (!to_write) link.begin("ISOLATION LEVEL REPEATABLE READ READ ONLY");
    if (!holds_world(link)) return fail("no_world", "{}: holds no world", postgres::shown(url));
    const int64_t format = link.run("SELECT format FROM labyrinth.world").number(0);
    if (const int64_t known = std::ssize(world_migrations()); format != known) {
      throw StoreFailure(fmt::format(
          "it has format {}, and this release has {}; {}", format, known,
          format > known
              ? "upgrade to open it"
              : "back it up with the release that made it, and restore that with this one"));
    }
    if (to_write) {
      link.run("DELETE FROM labyrinth.writers WHERE seen < now() - interval '1 day'");
      store->writer_.emplace(url);
    }
    return store;
  } catch (const StoreFailure& failure) {
    return fail("bad_world", "{}: this world cannot be opened: {}", postgres::shown(url),
                failure.what());
  }
}

PostgresStore::Opened PostgresStore::open(const std::string& url) {
  return connect(url, true);
}

PostgresStore::Opened PostgresStore::snapshot(const std::string& url) {
  return connect(url, false);
}

postgres::Rows PostgresStore::ask(std::string_view sql,
                                  const std::vector<postgres::Parameter>& parameters) {
  const bool was_connected = reader_.is_connected();
  try {
    return reader_.run(sql, parameters);
  } catch (const postgres::LinkLost&) {
    if (!was_connected) throw;
    return reader_.run(sql, parameters);  // The server may have restarted since the last read.
  }
}

std::optional<StoredRecord> PostgresStore::read(std::string_view kind, std::string_view key) {
  const auto rows = ask("SELECT version, bytes FROM labyrinth.records WHERE kind = $1 AND key = $2",
                        {std::string(kind), std::string(key)});
  if (rows.size() == 0) return std::nullopt;
  return unpack_row(kind, std::string(key), rows.number(0), rows.bytes(0, 1));
}

std::vector<std::string> PostgresStore::scan(std::string_view index, std::string_view partition,
                                             std::string_view from, size_t limit) {
  return ask("SELECT entry FROM labyrinth.entries WHERE name = $1 AND part = $2 AND entry >= $3 "
             "ORDER BY entry LIMIT $4",
             {std::string(index), std::string(partition), std::string(from), limit_of(limit)})
      .first_column();
}

Time PostgresStore::clock() {
  return Time(ask("SELECT clock FROM labyrinth.world").number(0));
}

CommitResult PostgresStore::commit(const Batch& batch) {
  try {
    if (!writer_) throw StoreFailure("a snapshot cannot be changed");
    return writer_->commit(batch);
  } catch (const std::exception& failure) {
    return {.status = CommitResult::Status::failed, .cause = failure.what()};
  }
}

std::vector<std::string> PostgresStore::kinds() {
  return ask("SELECT DISTINCT kind FROM labyrinth.records ORDER BY kind").first_column();
}

std::vector<StoredRecord> PostgresStore::records(std::string_view kind, std::string_view after,
                                                 size_t limit) {
  const auto rows =
      ask("SELECT key, version, bytes FROM labyrinth.records "
          "WHERE kind = $1 AND key > $2 ORDER BY key LIMIT $3",
          {std::string(kind), std::string(after), limit_of(limit)});
  std::vector<StoredRecord> found(rows.size());
  for (size_t row = 0; row < found.size(); ++row) {
    found[row] =
        unpack_row(kind, std::string(rows.bytes(row)), rows.number(row, 1), rows.bytes(row, 2));
  }
  return found;
}

size_t PostgresStore::count_entries() {
  return static_cast<size_t>(ask("SELECT count(*) FROM labyrinth.entries").number(0));
}

NodeRoll::NodeRoll(std::string url, std::string node)
    : link_(std::move(url), "SET synchronous_commit = off; SET statement_timeout = '3s'"),
      node_(std::move(node)) {}

std::vector<std::string> NodeRoll::attend() {
  link_.run(
      "INSERT INTO labyrinth.nodes VALUES ($1, now(), now()) "
      "ON CONFLICT (id) DO UPDATE SET seen = now()",
      {node_});
  link_.run("DELETE FROM labyrinth.nodes WHERE seen < now() - interval '1 hour'");
  return link_
      .run(
          "SELECT id FROM labyrinth.nodes WHERE seen > now() - $1::bigint * interval '1 ms' "
          "ORDER BY joined, id",
          {bigint(absent_after.count())})
      .first_column();
}

void NodeRoll::leave() {
  link_.run("DELETE FROM labyrinth.nodes WHERE id = $1", {node_});
}

}  // namespace labyrinth
