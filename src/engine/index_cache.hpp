#pragma once

#include <map>
#include <vector>

#include "engine/lru_map.hpp"
#include "engine/revision.hpp"
#include "engine/store.hpp"

namespace labyrinth {

/// Counts commit groups, from 1.
using GroupNumber = uint64_t;

/// Index entries as they will be once every group has reached the store.
class IndexCache {
 public:
  IndexCache(Store& store, Ledger& ledger) : store_(store), ledger_(ledger) {}

  /// Where an entry's record was last found, which spares looking it up while the proof holds.
  struct Sighting {
    const void* record = nullptr;
    Proof proof;
  };

  struct Hit {
    std::string_view entry;
    Sighting* sighting = nullptr;
  };

  struct Scanned {
    std::vector<Hit>& hits;  ///< They last until the next scan or change.
    Revision& revision;
  };

  /// An empty `until` is the partition's end. Adds what the open group must state as read to
  /// `reads`, if any.
  Scanned scan(const CacheKey& key, std::string_view from, std::string_view until, size_t limit,
               std::vector<RangeRead>* reads);

  void change(const IndexEntry& entry, bool listed, GroupNumber group);

  /// Moves the open group's changes to `batch`.
  void seal(Batch& batch);
  void settle(GroupNumber durable);

  /// Forgets every change that is not durable.
  void abandon();
  bool is_durable(std::string_view index, std::string_view partition);
  void evict(std::string_view index, std::string_view partition);
  void trim(size_t capacity);
  void age() { partitions_.age(); }
  size_t cost() const { return partitions_.cost(); }

 private:
  struct Listed {
    bool now = true;
    bool before = true;  ///< Before the open group.
    GroupNumber changed_in = 0;
    Sighting sighting;
  };

  /// Every entry within the window is here; outside it, only changes that are not yet durable.
  struct Partition {
    Revision revision;
    std::map<std::string, Listed, std::less<>> entries;
    std::string from;
    std::string until;
    bool to_end = false;
    GroupNumber changed_in = 0;
    size_t cost = 0;

    bool covers(std::string_view entry) const { return entry >= from && (to_end || entry < until); }
  };

  Partition& partition_of(std::string_view index, std::string_view partition);
  void move_window(Partition& partition, std::string_view from) const;
  void widen_window(Partition& partition, const CacheKey& key, size_t limit);
  void reprice(Partition& partition);

  Store& store_;
  Ledger& ledger_;
  LruMap<Partition> partitions_;
  std::vector<Hit> hits_;
  std::vector<IndexEntry> open_changes_;
  std::vector<IndexEntry> sealed_changes_;
  GroupNumber durable_ = 0;
};

}  // namespace labyrinth
