#include "engine/index_cache.hpp"

#include <algorithm>

namespace labyrinth {
namespace {

constexpr size_t smallest_page = 64;
constexpr size_t widest_window = 30'000;

/// The first text that sorts after `entry`.
std::string just_after(const std::string& entry) {
  return entry + '\0';
}

}  // namespace

std::vector<std::string> IndexCache::scan(RangeRead range, size_t limit,
                                          std::vector<RangeRead>* reads) {
  Partition& partition = partition_of(range.index, range.partition);
  const bool continues = partition.covers(range.from) || range.from == partition.until;
  if (!continues || partition.entries.size() > widest_window) move_window(partition, range.from);

  const auto in_range = [&](const std::string& entry) {
    return range.until.empty() || entry < range.until;
  };
  std::vector<std::string> found;
  for (std::string next = range.from;; widen_window(partition, range, limit)) {
    for (auto at = partition.entries.lower_bound(next);
         found.size() < limit && at != partition.entries.end() && partition.covers(at->first) &&
         in_range(at->first);
         ++at) {
      if (at->second.now) found.push_back(at->first);
    }
    if (found.size() == limit || partition.to_end || !in_range(partition.until)) break;
    next = partition.until;
  }

  if (reads && limit > 0) {
    if (found.size() == limit) range.until = just_after(found.back());
    for (auto at = partition.entries.lower_bound(range.from);
         at != partition.entries.end() && in_range(at->first); ++at) {
      if (at->second.before) range.entries.push_back(at->first);
    }
    reads->push_back(std::move(range));
  }
  return found;
}

void IndexCache::change(const IndexEntry& entry, bool listed, GroupNumber group) {
  Partition& partition = partition_of(entry.index, entry.partition);
  Listed& state = partition.entries[entry.entry];
  if (state.changed_in != group) {
    state.before = !listed;
    open_changes_.push_back(entry);
  }
  state.now = listed;
  state.changed_in = partition.changed_in = group;
  reprice(partition);
}

void IndexCache::seal(Batch& batch) {
  sealed_changes_ = std::exchange(open_changes_, {});
  for (const auto& change : sealed_changes_) {
    Listed& state = partition_of(change.index, change.partition).entries.at(change.entry);
    if (state.now != state.before) (state.now ? batch.listed : batch.unlisted).push_back(change);
    state.before = state.now;
  }
}

void IndexCache::settle(GroupNumber durable) {
  durable_ = durable;
  for (const auto& change : std::exchange(sealed_changes_, {})) {
    Partition& partition = partition_of(change.index, change.partition);
    const Listed& state = partition.entries.at(change.entry);
    if (state.changed_in <= durable && (!state.now || !partition.covers(change.entry))) {
      partition.entries.erase(change.entry);
      reprice(partition);
    }
  }
}

void IndexCache::abandon() {
  for (auto* changes : {&sealed_changes_, &open_changes_}) {
    for (const auto& change : std::exchange(*changes, {})) evict(change.index, change.partition);
  }
}

bool IndexCache::is_durable(std::string_view index, std::string_view partition) {
  const auto* known = partitions_.find(cache_key(index, partition));
  return !known || known->changed_in <= durable_;
}

void IndexCache::evict(std::string_view index, std::string_view partition) {
  partitions_.erase(cache_key(index, partition));
}

void IndexCache::trim(size_t capacity) {
  partitions_.trim(capacity, [&](const Partition& each) { return each.changed_in <= durable_; });
}

IndexCache::Partition& IndexCache::partition_of(std::string_view index,
                                                std::string_view partition) {
  (key_.assign(index) += '/').append(partition);
  if (auto* known = partitions_.find(key_)) return *known;
  Partition& added = partitions_.add(key_, {});
  reprice(added);
  return added;
}

void IndexCache::move_window(Partition& partition, const std::string& from) const {
  std::erase_if(partition.entries,
                [&](const auto& each) { return each.second.changed_in <= durable_; });
  partition.from = partition.until = from;
  partition.to_end = false;
}

void IndexCache::widen_window(Partition& partition, const RangeRead& range, size_t limit) {
  const size_t page = std::max(limit, smallest_page);
  const auto stored = store_.scan(range.index, range.partition, partition.until, page);
  // What is here already is newer than what the store has.
  for (const auto& entry : stored) partition.entries.try_emplace(entry);
  partition.to_end = stored.size() < page;
  if (!stored.empty()) partition.until = just_after(stored.back());
  reprice(partition);
}

void IndexCache::reprice(Partition& partition) {
  constexpr size_t bytes_each = 128;
  partitions_.set_cost(partition, (partition.entries.size() + 3) * bytes_each);
}

}  // namespace labyrinth
