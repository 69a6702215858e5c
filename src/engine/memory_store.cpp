#include "engine/memory_store.hpp"

#include <algorithm>

namespace labyrinth {

std::optional<StoredRecord> MemoryStore::read(std::string_view kind, std::string_view key) {
  const std::scoped_lock lock(mutex_);
  const auto of_kind = records_.find(kind);
  if (of_kind == records_.end()) return std::nullopt;
  const auto record = of_kind->second.find(key);
  if (record == of_kind->second.end()) return std::nullopt;
  return record->second;
}

std::vector<std::string> MemoryStore::scan(std::string_view index, std::string_view partition,
                                           std::string_view from, size_t limit) {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> found;
  for (auto at =
           entries_.lower_bound({std::string(index), std::string(partition), std::string(from)});
       found.size() < limit && at != entries_.end() && at->index == index &&
       at->partition == partition;
       ++at) {
    found.push_back(at->entry);
  }
  return found;
}

Time MemoryStore::clock() {
  const std::scoped_lock lock(mutex_);
  return clock_;
}

CommitResult MemoryStore::validate(const Batch& batch) {
  CommitResult result;
  for (size_t at = 0; at < batch.reads.size(); ++at) {
    const auto stored = read(batch.reads[at].kind, batch.reads[at].key);
    if ((stored ? stored->version : 0) != batch.reads[at].version) result.stale_reads.push_back(at);
  }
  for (size_t at = 0; at < batch.ranges.size(); ++at) {
    const auto& range = batch.ranges[at];
    auto stored = scan(range.index, range.partition, range.from, range.entries.size() + 1);
    std::erase_if(stored,
                  [&](const auto& entry) { return !range.until.empty() && entry >= range.until; });
    if (stored != range.entries) result.stale_ranges.push_back(at);
  }
  if (!result.stale_reads.empty() || !result.stale_ranges.empty()) {
    result.status = CommitResult::Status::conflict;
  }
  return result;
}

CommitResult MemoryStore::commit(const Batch& batch) {
  const std::scoped_lock lock(mutex_);
  auto result = validate(batch);
  if (result.status != CommitResult::Status::durable) return result;
  for (const auto& write : batch.writes) {
    if (write.bytes) {
      records_[write.kind][write.key] = {write.key, batch.version, *write.bytes};
    } else {
      records_[write.kind].erase(write.key);
    }
  }
  for (const auto& entry : batch.unlisted) entries_.erase(entry);
  entries_.insert(batch.listed.begin(), batch.listed.end());
  clock_ = std::max(clock_, batch.clock);
  return result;
}

std::vector<std::string> MemoryStore::kinds() {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> kinds;
  for (const auto& [kind, records] : records_) {
    if (!records.empty()) kinds.push_back(kind);
  }
  return kinds;
}

std::vector<StoredRecord> MemoryStore::records(std::string_view kind, std::string_view after,
                                               size_t limit) {
  const std::scoped_lock lock(mutex_);
  const auto& of_kind = records_[std::string(kind)];
  std::vector<StoredRecord> found;
  for (auto at = of_kind.upper_bound(after); found.size() < limit && at != of_kind.end(); ++at) {
    found.push_back(at->second);
  }
  return found;
}

size_t MemoryStore::count_entries() {
  const std::scoped_lock lock(mutex_);
  return entries_.size();
}

}  // namespace labyrinth
