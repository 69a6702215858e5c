#include "engine/changes.hpp"

#include <set>

namespace labyrinth {

StoreChanges changes_in(const Batch& batch) {
  StoreChanges changes;
  for (const auto& write : batch.writes) changes.records.push_back({write.kind, write.key});
  std::set<ChangedName> partitions;
  for (const auto* entries : {&batch.listed, &batch.unlisted}) {
    for (const auto& entry : *entries) partitions.insert({entry.index, entry.partition});
  }
  changes.partitions.assign(partitions.begin(), partitions.end());
  return changes;
}

}  // namespace labyrinth
