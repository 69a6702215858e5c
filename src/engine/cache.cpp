#include "engine/cache.hpp"

#include <algorithm>

#include "base/cbor.hpp"
#include "base/dice.hpp"
#include "base/lists.hpp"

namespace labyrinth {
namespace {

constexpr size_t bookkeeping_bytes = 256;

size_t cost_of_record(size_t stored_bytes) {
  return bookkeeping_bytes / 2 + 2 * stored_bytes;
}

}  // namespace

Cache::Cache(Store& store, size_t capacity)
    : store_(store),
      capacity_(capacity),
      indexes_(store, ledger_),
      first_version_(Dice(random_digest()).next() >> 2) {}

CachedRecord& Cache::load(const RecordType& type, std::string_view key) {
  Dossier& dossier = dossier_of(key);
  Dossier::Sheet* sheet = dossier.find(type);
  if (!sheet) sheet = &fetch(dossier, type);
  if (!sheet->record) dossier.missing.end();
  CachedRecord& record = sheet->record ? *sheet->record : make_record(dossier, *sheet);
  if (stating_ != Stating::none && std::exchange(record.read_in, open_) != open_) {
    batch_.reads.push_back({std::string(type.kind), dossier.key, record.version});
  }
  return record;
}

Cache::Found Cache::find(const RecordType& type, std::string_view key) {
  const auto found_in = [](CachedRecord& record) {
    return Found{record.present ? record.value.get() : nullptr,
                 record.editing ? nullptr : &record.revision};
  };
  if (is_stating()) return found_in(load(type, key));
  Dossier& dossier = dossier_of(key);
  const Dossier::Sheet* sheet = dossier.find(type);
  if (!sheet) sheet = &fetch(dossier, type);
  return sheet->record ? found_in(*sheet->record) : Found{nullptr, &dossier.missing};
}

Dossier::Sheet& Cache::fetch(Dossier& dossier, const RecordType& type) {
  const auto stored = store_.read(type.kind, dossier.key);
  auto value = stored ? type.decode(stored->bytes) : RecordType::Owned(nullptr, nullptr);
  if (!value) {
    throw StoreFailure(
        fmt::format("{}/{} is damaged: {}", type.kind, dossier.key, value.error().message));
  }
  Dossier::Sheet& sheet = dossier.sheets.emplace_back(Dossier::Sheet{&type});
  shelf_of(dossier.key).set_cost(dossier, dossier.cost + sizeof(sheet));
  if (!stored) return sheet;
  CachedRecord& record = make_record(dossier, sheet);
  record.value = std::move(*value);
  record.present = true;
  record.version = stored->version;
  reprice(record, cost_of_record(stored->bytes.size()));
  return sheet;
}

CachedRecord& Cache::make_record(Dossier& dossier, Dossier::Sheet& sheet) {
  sheet.record = std::make_unique<CachedRecord>(
      CachedRecord{.revision = Revision(ledger_), .type = sheet.type, .dossier = &dossier});
  reprice(*sheet.record, cost_of_record(0));
  return *sheet.record;
}

IndexCache::Scanned Cache::scan(const CacheKey& partition, std::string_view from,
                                std::string_view until, size_t limit) {
  return indexes_.scan(partition, from, until, limit, is_stating() ? &batch_.ranges : nullptr);
}

std::shared_ptr<const Derivation> Cache::derivation(const CacheKey& key) {
  const Derived* kept = is_stating() ? nullptr : derived_.find(key);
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
      const std::string& key = record->dossier->key;
      if (record->type->kind == kind && key > after) keys.insert(key);
    }
  }
  return {keys.begin(), std::next(keys.begin(), static_cast<long>(std::min(limit, keys.size())))};
}

void Cache::wrote(CachedRecord& record, const void* before) {
  ++edits_;
  if (std::exchange(record.written_in, open_) != open_) written_.push_back(&record);
  record.dossier->written_in = open_;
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
    RecordWrite write{std::string(record->type->kind), record->dossier->key};
    if (record->present) write.bytes = to_cbor(*record->type->type, record->value.get());
    record->version = record->present ? batch.version : 0;
    reprice(*record, cost_of_record(write.bytes ? write.bytes->size() : 0));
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
  if (all_doubted) empty();
}

void Cache::doubt(const StoreChanges& changes) {
  for (const auto& changed : changes.records) {
    const auto* record = cached(changed.group, changed.name);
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
  empty();
}

void Cache::abandon(const Batch& batch, const CommitResult& result) {
  for (const CachedRecord* record : std::exchange(written_, {})) {
    forget(record->type->kind, record->dossier->key);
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
  if (result.status == CommitResult::Status::failed) empty();
}

void Cache::trim(size_t capacity) {
  const auto is_durable = [&](const Dossier& each) { return each.written_in <= durable_; };
  const size_t share = capacity / 16;
  records_.trim(9 * share, is_durable);
  passing_.trim(share, is_durable);
  indexes_.trim(3 * share);
  derived_.trim(3 * share, [](const Derived&) { return true; });
}

void Cache::empty() {
  trim(0);
  for (const auto* records : {&written_, &sealed_}) {
    for (const CachedRecord* record : *records) {
      Dossier& dossier = *record->dossier;
      for (size_t at = dossier.sheets.size(); at-- > 0;) {
        const auto& [type, other] = dossier.sheets[at];
        if (!other || other->written_in <= durable_) forget(type->kind, dossier.key);
      }
    }
  }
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

LruMap<Dossier>& Cache::shelf_of(std::string_view key) {
  return key.starts_with('@') ? passing_ : records_;
}

Dossier& Cache::dossier_of(std::string_view key) {
  LruMap<Dossier>& shelf = shelf_of(key);
  if (Dossier* known = shelf.find({.name = key})) return *known;
  Dossier& added =
      shelf.add({.name = key}, {.missing = Revision(ledger_), .key = std::string(key)});
  shelf.set_cost(added, bookkeeping_bytes);
  return added;
}

const CachedRecord* Cache::cached(std::string_view kind, std::string_view key) {
  Dossier* dossier = shelf_of(key).find({.name = key});
  const auto* sheet = dossier ? dossier->find(kind) : nullptr;
  return sheet ? sheet->record.get() : nullptr;
}

void Cache::forget(std::string_view kind, std::string_view key) {
  Dossier* dossier = shelf_of(key).find({.name = key});
  auto* sheet = dossier ? dossier->find(kind) : nullptr;
  if (!sheet) return;
  sheet->record ? reprice(*sheet->record, 0) : dossier->missing.end();
  shelf_of(key).set_cost(*dossier, dossier->cost - sizeof(*sheet));
  std::swap(*sheet, dossier->sheets.back());
  dossier->sheets.pop_back();
}

void Cache::reprice(CachedRecord& record, size_t cost) {
  Dossier& dossier = *record.dossier;
  shelf_of(dossier.key).set_cost(dossier, dossier.cost + cost - std::exchange(record.cost, cost));
}

}  // namespace labyrinth
