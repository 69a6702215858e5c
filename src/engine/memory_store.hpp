#pragma once

#include <map>
#include <mutex>
#include <set>

#include "engine/store.hpp"

namespace labyrinth {

/// A world that lasts as long as the process. If `shared`, several engines may use it at once.
class MemoryStore : public Store {
 public:
  explicit MemoryStore(bool shared = false) : shared_(shared) {}

  bool shared() const override { return shared_; }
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
  CommitResult validate(const Batch& batch);

  bool shared_;
  std::recursive_mutex mutex_;
  std::map<std::string, std::map<std::string, StoredRecord, std::less<>>, std::less<>> records_;
  std::set<IndexEntry> entries_;
  Time clock_{};
};

}  // namespace labyrinth
