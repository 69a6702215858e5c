#pragma once

#include "engine/changes.hpp"
#include "engine/derive.hpp"
#include "engine/dossier.hpp"

namespace labyrinth {

/// The world as it will be once every group has reached the store: typed records and index
/// entries, of which only those not yet durable cannot be dropped.
class Cache {
 public:
  Cache(Store& store, size_t capacity);

  /// For a record that may be edited.
  CachedRecord& load(const RecordType& type, std::string_view key);

  struct Found {
    const void* value;   ///< Null if there is no such record.
    Revision* revision;  ///< Null while it is being edited.
  };
  Found find(const RecordType& type, std::string_view key);

  IndexCache::Scanned scan(const CacheKey& partition, std::string_view from, std::string_view until,
                           size_t limit);

  /// Whether what was read is as it was. False if reads must be stated, which only reading does.
  bool can_reuse(Proof proof) const { return !is_stating() && ledger_.holds(proof); }
  const Ledger& ledger() const { return ledger_; }

  /// Null if none is kept, or if reads must be stated, which only working it out again does.
  std::shared_ptr<const Derivation> derivation(const CacheKey& key);
  void keep(const CacheKey& key, std::shared_ptr<const Derivation> derivation);

  /// The store's, with those written since the last durable group.
  std::vector<std::string> keys_after(std::string_view kind, std::string_view after, size_t limit);

  /// Adds an edit to the open group. `before` is null for a new record.
  void wrote(CachedRecord& record, const void* before);

  uint64_t edits() const { return edits_; }

  /// Closes the open group and opens the next.
  Batch seal();

  /// The sealed group is durable.
  void settle();

  /// The sealed group was not committed, which undoes the open one too.
  void abandon(const Batch& batch, const CommitResult& result);

  /// Which reads the commit will check from now on. Only a shared store's checks any.
  enum class Stating { none, all_but_glances, all };
  void state_reads(Stating stating) { stating_ = store_.shared() ? stating : Stating::none; }

  /// Begins or ends a glance, and gives whether one was under way.
  bool glance(bool glancing) { return std::exchange(glancing_, glancing); }

  // The rest only between transactions.

  /// Drops what another node has changed; if this one has too, once that is settled.
  void doubt(const StoreChanges& changes);
  void doubt_everything();

  void trim() { trim(capacity_); }

  /// Drops all that is durable.
  void empty();

  /// Has `trim` drop whatever has not been used since the last call.
  void age();
  size_t cost() const;

 private:
  struct Derived {
    std::shared_ptr<const Derivation> derivation;
    size_t cost = 0;
  };

  bool is_stating() const {
    return stating_ == Stating::all || (stating_ == Stating::all_but_glances && !glancing_);
  }

  void trim(size_t capacity);
  LruMap<Dossier>& shelf_of(std::string_view key);
  Dossier& dossier_of(std::string_view key);
  Dossier::Sheet& fetch(Dossier& dossier, const RecordType& type);
  CachedRecord& make_record(Dossier& dossier, Dossier::Sheet& sheet);
  const CachedRecord* cached(std::string_view kind, std::string_view key);
  void forget(std::string_view kind, std::string_view key);
  void reprice(CachedRecord& record, size_t cost);

  Store& store_;
  Stating stating_ = Stating::none;
  bool glancing_ = false;
  size_t capacity_;
  Ledger ledger_;
  LruMap<Dossier> records_;

  /// Those whose keys start with `@`, which marks what there is no end of, such as terrain. They
  /// have a share of their own, so that one long walk neither fills memory nor evicts the rest.
  LruMap<Dossier> passing_;
  IndexCache indexes_;
  LruMap<Derived> derived_;

  /// Random, so that no other process names a commit as this one does.
  Version first_version_;
  GroupNumber open_ = 1;
  GroupNumber durable_ = 0;
  uint64_t edits_ = 0;
  Batch batch_;
  std::vector<CachedRecord*> written_;
  std::vector<CachedRecord*> sealed_;  ///< Written by the group on its way to the store.
  StoreChanges doubted_;
  GroupNumber doubted_through_ = 0;  ///< All that these groups wrote is doubted.
};

}  // namespace labyrinth
