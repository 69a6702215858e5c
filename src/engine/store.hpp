#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/time.hpp"

namespace labyrinth {

/// Names the commit that last wrote a record; 0 for a record that does not exist.
using Version = uint64_t;

struct StoredRecord {
  std::string key;
  Version version = 0;
  std::string bytes;  ///< CBOR.
};

struct RecordVersion {
  std::string kind;
  std::string key;
  Version version = 0;
};

struct RecordWrite {
  std::string kind;
  std::string key;
  std::optional<std::string> bytes;  ///< Nothing erases the record.
};

/// An index is a set of these, ordered by their bytes. An entry ends with its record's key.
struct IndexEntry {
  std::string index;
  std::string partition;
  std::string entry;

  auto operator<=>(const IndexEntry&) const = default;
};

/// What a query found from `from` up to but excluding `until` (empty: to the partition's end).
struct RangeRead {
  std::string index;
  std::string partition;
  std::string from;
  std::string until;
  std::vector<std::string> entries;
};

/// A group of commands, made durable whole or not at all.
struct Batch {
  Version version = 0;  ///< Of every record written.
  Time clock{};

  /// What the group saw before its own writes, which covers every record that it writes. Filled
  /// only for a shared store.
  std::vector<RecordVersion> reads;
  std::vector<RangeRead> ranges;

  std::vector<RecordWrite> writes;
  std::vector<IndexEntry> unlisted;
  std::vector<IndexEntry> listed;
};

struct CommitResult {
  enum class Status { durable, conflict, failed };

  Status status = Status::durable;
  std::string cause;  ///< Of a failure.

  /// Of a conflict: the positions in `reads` and `ranges` of what no longer holds.
  std::vector<size_t> stale_reads;
  std::vector<size_t> stale_ranges;
};

/// Thrown by a read that the store cannot serve.
struct StoreFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The truth about a world. The game thread reads while one other thread may commit.
class Store {
 public:
  virtual ~Store() = default;

  /// Whether others write to it too, so that commits must state what they read.
  virtual bool shared() const = 0;

  virtual std::optional<StoredRecord> read(std::string_view kind, std::string_view key) = 0;

  /// The first `limit` entries that are not before `from`.
  virtual std::vector<std::string> scan(std::string_view index, std::string_view partition,
                                        std::string_view from, size_t limit) = 0;

  /// The latest clock of any commit.
  virtual Time clock() = 0;

  /// Returns once the batch is durable or has changed nothing. Never throws.
  virtual CommitResult commit(const Batch& batch) = 0;

  // For audits and other world-wide work; no command calls these.
  virtual std::vector<std::string> kinds() = 0;
  /// In order of key, starting after `after`.
  virtual std::vector<StoredRecord> records(std::string_view kind, std::string_view after,
                                            size_t limit) = 0;
  virtual size_t count_entries() = 0;
};

}  // namespace labyrinth
