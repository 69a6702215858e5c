#include "server/voxel_feed.hpp"

#include <zlib.h>

#include "base/json.hpp"

namespace labyrinth {
namespace {

constexpr int chunk_edge = Voxels::chunk_side;
constexpr size_t voxels_in_chunk = size_t{chunk_edge} * chunk_edge * chunk_edge;

/// Beyond this many changes, the whole chunk is the shorter message.
constexpr size_t most_voxel_changes = 32;

VoxelFeed::Content content_of(const Scenery& scenery, Cell chunk) {
  VoxelFeed::Content content{.indices = std::string(voxels_in_chunk, 0)};
  std::array<int, 256> renumbered{};
  renumbered.fill(-1);
  char* next = content.indices.data();
  for (int z = chunk.z * chunk_edge; z < (chunk.z + 1) * chunk_edge; ++z) {
    for (int y = chunk.y * chunk_edge; y < (chunk.y + 1) * chunk_edge; ++y) {
      for (int x = chunk.x * chunk_edge; x < (chunk.x + 1) * chunk_edge; ++x) {
        const uint8_t index = scenery.voxels.at({x, y, z});
        int& number = renumbered[index];
        if (number < 0) {
          number = static_cast<int>(content.palette.size());
          content.palette.push_back(index == 0 ? "" : scenery.palette[index].block.text);
        }
        *next++ = static_cast<char>(number);
      }
    }
  }
  return content;
}

std::string version_of(const VoxelFeed::Content& content) {
  constexpr size_t version_bytes = 8;
  return to_hex(hash_of(to_json(content.palette) + content.indices), version_bytes);
}

Bytes deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, 0);
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
               reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return {std::move(packed)};
}

std::optional<Value::Array> changes_between(const VoxelFeed::Content& before,
                                            const VoxelFeed::Content& after) {
  Value::Array changes;
  for (size_t at = 0; at < voxels_in_chunk; ++at) {
    const std::string& block = after.palette[static_cast<uint8_t>(after.indices[at])];
    if (block == before.palette[static_cast<uint8_t>(before.indices[at])]) continue;
    if (changes.size() == most_voxel_changes) return std::nullopt;
    changes.emplace_back(Value::Array{static_cast<int>(at), block});
  }
  return changes;
}

std::string chunk_name(Cell chunk) {
  return fmt::format("{},{},{}", chunk.x, chunk.y, chunk.z);
}

}  // namespace

Value VoxelFeed::describe(const Content& content, const Content* before) const {
  const std::string version = version_of(content);
  Value chunk;
  chunk.set("version", version);
  if (auto changes = before ? changes_between(*before, content) : std::nullopt) {
    chunk.set("changes", std::move(*changes));
  } else if (!kept_.contains(version)) {
    chunk.set("palette", to_value(content.palette));
    // A `Value` would hold the bytes raw. Their JSON is the base64 that a text frame needs.
    chunk.set("data", parse_json(to_json(deflated(content.indices))).value());
  }
  return chunk;
}

std::optional<std::string> VoxelFeed::update(const Catalogue& cards, const Scenery& scenery) {
  const bool reset = std::exchange(place_, scenery.place) != scenery.place;
  const bool moved = std::exchange(origin_, scenery.origin) != scenery.origin;
  if (reset) held_.clear();
  auto before = std::exchange(held_, {});

  Value::Object chunks;
  std::set<std::string> used;
  for (const Cell local : scenery.voxels.chunks()) {
    Content content = content_of(scenery, local);
    if (content.palette.size() == 1 && content.palette.front().empty()) continue;
    const Cell key{local.x + origin_.x / chunk_edge, local.y + origin_.y / chunk_edge, local.z};
    const auto old = before.extract(key);
    if (!old || old.mapped() != content) {
      chunks.push_back({chunk_name(key), describe(content, old ? &old.mapped() : nullptr)});
      used.insert(content.palette.begin(), content.palette.end());
    }
    held_.emplace(key, std::move(content));
  }
  for (const auto& [key, content] : before) chunks.push_back({chunk_name(key), {}});
  if (chunks.empty() && !reset && !moved) return std::nullopt;

  Value blocks = Value::Object{};
  for (const auto& entry : scenery.palette) {
    if (entry.block && used.contains(entry.block.text) &&
        described_.insert(entry.block.text).second)
      blocks.set(entry.block, to_value(look_of_block(cards, entry)));
  }
  return to_json(Value(Value::Object{{"type", "voxels"},
                                     {"place", scenery.place},
                                     {"reset", reset},
                                     {"origin", to_value(scenery.origin)},
                                     {"size", to_value(scenery.voxels.size())},
                                     {"blocks", std::move(blocks)},
                                     {"chunks", std::move(chunks)}}));
}

}  // namespace labyrinth
