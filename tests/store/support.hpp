#pragma once

#include <gmock/gmock.h>

#include "store/scratch.hpp"
#include "store/sqlite_store.hpp"

namespace labyrinth {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline SqliteStore::Opened open_file(const std::string& path,
                                     Migrations steps = world_migrations()) {
  auto file = WorldFile::claim(path);
  if (!file) return std::unexpected(file.error());
  return SqliteStore::open(std::move(*file), steps);
}

inline std::unique_ptr<SqliteStore> create_file(const std::string& path, const Batch& first = {}) {
  SqliteStore::create(path, first).value();
  return open_file(path).value();
}

inline Batch putting(const std::string& key, const std::string& bytes) {
  return {.version = 1, .writes = {{"prop", key, bytes}}};
}

inline bool commits(Store& store, const Batch& batch) {
  return store.commit(batch).status == CommitResult::Status::durable;
}

inline std::string bytes_of(Store& store, std::string_view key) {
  const auto record = store.read("prop", key);
  return record ? record->bytes : "(none)";
}

/// Bytes that do not compress.
inline std::string noise(size_t size) {
  std::string bytes;
  while (bytes.size() < size) {
    const auto digest = hash_of(std::to_string(bytes.size()));
    bytes.append(digest.begin(), digest.end());
  }
  return bytes.substr(0, size);
}

}  // namespace labyrinth
