#include "game/journal/snapshot.hpp"

namespace labyrinth {

std::optional<Scenery> Snapshot::scenery() const {
  if (chunks.empty()) return std::nullopt;
  Voxels voxels = empty_voxels({.size = size, .palette = palette});
  const auto cells = voxels.chunks();
  for (size_t at = 0; at < std::min(cells.size(), chunks.size()); ++at)
    std::ignore = voxels.unpack_chunk(cells[at], chunks[at].content);
  return Scenery{.palette = palette, .voxels = std::move(voxels)};
}

Snapshot take_snapshot(Transaction& tx, const AgentId& agent, std::string key) {
  const Value seen = tx.emit(View{agent}).parts.read();
  const auto scenery = scenery_of(tx, agent);
  Snapshot snapshot{std::move(key), agent};
  for (const char* part : {"place", "doors", "props", "features", "rifts", "creatures"}) {
    if (seen.find(part)) snapshot.parts.set(part, seen[part]);
  }
  const Value& own = seen["agents"][agent.text];
  snapshot.parts.set("agents", Value(Value::Object{{agent.text, own}}));
  if (!scenery) {
    snapshot.parts.set("terrain", seen["terrain"]);
    return snapshot;
  }
  const auto chunk_along = [&](std::string_view axis) {
    const auto* number = own[axis].as<int64_t>();
    return number ? static_cast<int>(*number) / Voxels::chunk_side : 0;
  };
  const Point middle{chunk_along("x"), chunk_along("y")};
  snapshot.palette = scenery->palette;
  snapshot.size = scenery->voxels.size();
  for (const Cell chunk : scenery->voxels.chunks()) {
    const bool is_near = distance(chunk.point(), middle) <= 1;
    snapshot.chunks.push_back({is_near ? scenery->voxels.pack_chunk(chunk) : ""});
  }
  return snapshot;
}

}  // namespace labyrinth
