#include "engine/cache.hpp"

#include <algorithm>

#include "base/cbor.hpp"
#include "base/dice.hpp"
#include "base/lists.hpp"

namespace labyrinth {
namespace {

constexpr size_t bookkeeping_bytes = 320;

}  // namespace

Cache::Cache(Store& store, size_t capacity)
    : store_(store),
      stating_(store.shared()),
      capacity_(capacity),
      indexes_(store),
      first_version_(Dice(random_digest()).next() >> 2) {}

CachedRecord& Cache::load(const RecordType& type, std::string_view key) {
  CachedRecord* record = shelf_of(key).find({type.kind, key});
  if (!record) {
    CachedRecord loaded{.type = &type, .key = std::string(key)};
    const auto stored = store_.read(type.kind, key);
    if (stored) {
      auto value = type.decode(stored->bytes);
      if (!value) {
        throw StoreFailure(
            fmt::format("{}/{} is damaged: {}", type.kind, key, value.error().message));
      }
      loaded.value = std::move(*value);
      loaded.present = true;
      loaded.version = stored->version;
    }
    record = &shelf_of(key).add({type.kind, key}, std::move(loaded));
    reprice(*record, stored ? stored->bytes.size() : 0);
  }
  if (stating_ && std::exchange(record->read_in, open_) != open_) {
    batch_.reads.push_back({std::string(type.kind), record->key, record->version});
  }
  return *record;
}

IndexCache::Scanned Cache::scan(const CacheKey& partition, std::string_view from,
                                std::string_view until, size_t limit) {
  return indexes_.scan(partition, from, until, limit, stating_ ? &batch_.ranges : nullptr);
}

std::shared_ptr<const Derivation> Cache::derivation(const CacheKey& key) {
  const Derived* kept = stating_ ? nullptr : derived_.find(key);
  return kept ? kept->derivation : nullptr;
}

void Cache::keep(const CacheKey& key, std::shared_ptr<const Derivation> derivation) {
  Derived* kept = derived_.find(key);
  if (!kept) kept = &derived_.add(key, {});
  derived_.set_cost(*kept, bookkeeping_bytes + derivation->weight + 2 * key.name.size() +
                               derivation->grounds.capacity() * sizeof(Proof));
  kept->derivation = std::move(derivation);
}

std::vector<std::string> Cache::keys_after(std::string_view kind, std::string_view after,
                                           size_t limit) {
  std::set<std::string> keys;
  for (auto& stored : store_.records(kind, after, limit)) keys.insert(std::move(stored.key));
  for (const auto* records : {&written_, &sealed_}) {
    for (const CachedRecord* record : *records) {
      if (record->type->kind == kind && record->key > after) keys.insert(record->key);
    }
  }
  return {keys.begin(), std::next(keys.begin(), static_cast<long>(std::min(limit, keys.size())))};
}

void Cache::wrote(CachedRecord& record, const void* before) {
  ++edits_;
  if (std::exchange(record.written_in, open_) != open_) written_.push_back(&record);
  const auto listings = [&](const void* value) {
    return value ? record.type->listings(value) : std::vector<IndexEntry>{};
  };
  const auto old_entries = listings(before);
  const auto new_entries = listings(record.present ? record.value.get() : nullptr);
  for (const auto& entry : old_entries) {
    if (!contains(new_entries, entry)) indexes_.change(entry, false, open_);
  }
  for (const auto& entry : new_entries) {
    if (!contains(old_entries, entry)) indexes_.change(entry, true, open_);
  }
}

Batch Cache::seal() {
  Batch batch = std::exchange(batch_, {});
  batch.version = first_version_ + open_++;
  sealed_ = std::exchange(written_, {});
  for (CachedRecord* record : sealed_) {
    RecordWrite write{std::string(record->type->kind), record->key};
    if (record->present) write.bytes = to_cbor(*record->type->type, record->value.get());
    record->version = record->present ? batch.version : 0;
    reprice(*record, write.bytes ? write.bytes->size() : 0);
    batch.writes.push_back(std::move(write));
  }
  indexes_.seal(batch);
  return batch;
}

void Cache::settle() {
  const bool all_doubted = doubted_through_ > durable_;
  durable_ = open_ - 1;
  sealed_.clear();
  indexes_.settle(durable_);
  doubt(std::exchange(doubted_, {}));
  if (all_doubted) trim(0);
}

void Cache::doubt(const StoreChanges& changes) {
  for (const auto& changed : changes.records) {
    const auto* record = shelf_of(changed.name).find({changed.group, changed.name});
    if (record && record->written_in > durable_) {
      doubted_.records.push_back(changed);
    } else {
      forget(changed.group, changed.name);
    }
  }
  for (const auto& changed : changes.partitions) {
    if (indexes_.is_durable(changed.group, changed.name)) {
      indexes_.evict(changed.group, changed.name);
    } else {
      doubted_.partitions.push_back(changed);
    }
  }
}

void Cache::doubt_everything() {
  doubted_through_ = open_;
  trim(0);
}

void Cache::abandon(const Batch& batch, const CommitResult& result) {
  for (const CachedRecord* record : std::exchange(written_, {})) {
    forget(record->type->kind, record->key);
  }
  for (const auto& write : batch.writes) forget(write.kind, write.key);
  for (const size_t stale : result.stale_reads) {
    forget(batch.reads.at(stale).kind, batch.reads.at(stale).key);
  }
  indexes_.abandon();
  for (const size_t stale : result.stale_ranges) {
    indexes_.evict(batch.ranges.at(stale).index, batch.ranges.at(stale).partition);
  }
  batch_ = {};
  ++open_;
  settle();
  if (result.status == CommitResult::Status::failed) trim(0);
}

void Cache::trim(size_t capacity) {
  const auto is_durable = [&](const CachedRecord& each) { return each.written_in <= durable_; };
  const size_t share = capacity / 16;
  records_.trim(9 * share, is_durable);
  passing_.trim(share, is_durable);
  indexes_.trim(3 * share);
  derived_.trim(3 * share, [](const Derived&) { return true; });
}

void Cache::age() {
  records_.age();
  passing_.age();
  indexes_.age();
  derived_.age();
}

size_t Cache::cost() const {
  return records_.cost() + passing_.cost() + indexes_.cost() + derived_.cost();
}

LruMap<CachedRecord>& Cache::shelf_of(std::string_view key) {
  return key.starts_with('@') ? passing_ : records_;
}

void Cache::forget(std::string_view kind, std::string_view key) {
  shelf_of(key).erase({kind, key});
}

void Cache::reprice(CachedRecord& record, size_t stored_bytes) {
  shelf_of(record.key).set_cost(record, bookkeeping_bytes + 2 * stored_bytes);
}

}  // namespace labyrinth
