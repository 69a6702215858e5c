#pragma once

#include "base/reflect.hpp"
#include "engine/store.hpp"

namespace labyrinth {

/// A record within its kind, or a partition within its index.
struct ChangedName {
  std::string group;
  std::string name;

  auto operator<=>(const ChangedName&) const = default;
};
LABYRINTH_FIELDS(ChangedName, group, name)

/// What a commit makes stale in the caches of other nodes.
struct StoreChanges {
  std::vector<ChangedName> records;
  std::vector<ChangedName> partitions;
};
LABYRINTH_FIELDS(StoreChanges, records, partitions)

StoreChanges changes_in(const Batch& batch);

}  // namespace labyrinth
