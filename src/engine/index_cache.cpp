#include "engine/index_cache.hpp"

#include <algorithm>

namespace labyrinth {
namespace {

constexpr size_t smallest_page = 64;
constexpr size_t widest_window = 30'000;

/// The first text that sorts after `entry`.
std::string just_after(std::string_view entry) {
  return std::string(entry) + '\0';
}

}  // namespace

IndexCache::Scanned IndexCache::scan(const CacheKey& key, std::string_view from,
                                     std::string_view until, size_t limit,
                                     std::vector<RangeRead>* reads) {
  Partition& partition = partition_of(key.group, key.name);
  const bool continues = partition.covers(from) || from == partition.until;
  if (!continues || partition.entries.size() > widest_window) move_window(partition, from);

  hits_.clear();
  const auto in_range = [&](std::string_view entry) { return until.empty() || entry < until; };
  const auto take_from = [&](std::string_view first) {
    for (auto at = first.empty() ? partition.entries.begin() : partition.entries.lower_bound(first);
         hits_.size() < limit && at != partition.entries.end() &&
         (partition.to_end || at->first < partition.until) && in_range(at->first);
         ++at) {
      if (at->second.now) hits_.push_back({at->first, &at->second.sighting});
    }
  };
  take_from(from);
  while (hits_.size() < limit && !partition.to_end && in_range(partition.until)) {
    const std::string next = partition.until;
    widen_window(partition, key, limit);
    take_from(next);
  }

  if (reads && limit > 0) {
    RangeRead& read = reads->emplace_back(
        RangeRead{std::string(key.group), std::string(key.name), std::string(from),
                  hits_.size() == limit ? just_after(hits_.back().entry) : std::string(until)});
    for (auto at = partition.entries.lower_bound(from);
         at != partition.entries.end() && (read.until.empty() || at->first < read.until); ++at) {
      if (at->second.before) read.entries.push_back(at->first);
    }
  }
  return {hits_, partition.revision};
}

void IndexCache::change(const IndexEntry& entry, bool listed, GroupNumber group) {
  Partition& partition = partition_of(entry.index, entry.partition);
  Listed& state = partition.entries[entry.entry];
  if (state.changed_in != group) {
    state.before = !listed;
    open_changes_.push_back(entry);
  }
  state.now = listed;
  partition.revision.end();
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
  const auto* known = partitions_.find({index, partition});
  return !known || known->changed_in <= durable_;
}

void IndexCache::evict(std::string_view index, std::string_view partition) {
  partitions_.erase({index, partition});
}

void IndexCache::trim(size_t capacity) {
  partitions_.trim(capacity, [&](const Partition& each) { return each.changed_in <= durable_; });
}

IndexCache::Partition& IndexCache::partition_of(std::string_view index,
                                                std::string_view partition) {
  if (auto* known = partitions_.find({index, partition})) return *known;
  Partition& added = partitions_.add({index, partition}, {Revision(ledger_)});
  reprice(added);
  return added;
}

void IndexCache::move_window(Partition& partition, std::string_view from) const {
  std::erase_if(partition.entries,
                [&](const auto& each) { return each.second.changed_in <= durable_; });
  partition.from = partition.until = from;
  partition.to_end = false;
}

void IndexCache::widen_window(Partition& partition, const CacheKey& key, size_t limit) {
  const size_t page = std::max(limit, smallest_page);
  const auto stored = store_.scan(key.group, key.name, partition.until, page);
  // What is here already is newer than what the store has.
  for (const auto& entry : stored) partition.entries.try_emplace(entry);
  partition.to_end = stored.size() < page;
  if (!stored.empty()) partition.until = just_after(stored.back());
  reprice(partition);
}

void IndexCache::reprice(Partition& partition) {
  constexpr size_t bytes_each = 144;
  partitions_.set_cost(partition, (partition.entries.size() + 3) * bytes_each);
}

}  // namespace labyrinth
