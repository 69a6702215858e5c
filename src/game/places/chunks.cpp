#include "game/places/chunks.hpp"

namespace labyrinth {
namespace {

std::string chunk_key(const PlaceId& place, Cell chunk) {
  return fmt::format("{}/{},{},{}", place.text, chunk.x, chunk.y, chunk.z);
}

}  // namespace

void load_chunk(Transaction& tx, const PlaceId& place, Cell chunk, Voxels& voxels, Cell to,
                std::span<const uint8_t> renumbering) {
  const auto* stored = tx.find<Chunk>(chunk_key(place, chunk));
  if (!stored) return;
  if (const auto unpacked = voxels.unpack_chunk(to, stored->voxels.content, renumbering); !unpacked)
    throw StoreFailure(
        fmt::format("chunk {} is damaged: {}", stored->id, unpacked.error().message));
}

void store_chunk(Transaction& tx, const PlaceId& place, const Voxels& voxels, Cell chunk) {
  std::string packed = voxels.pack_chunk(chunk);
  if (packed.empty()) return tx.erase<Chunk>(chunk_key(place, chunk));
  tx.put(Chunk{chunk_key(place, chunk), {std::move(packed)}});
}

void erase_place(Transaction& tx, const Place& place) {
  const PlaceId id = place.id;
  for (const Cell chunk : empty_voxels(place).chunks()) tx.erase<Chunk>(chunk_key(id, chunk));
  tx.erase<Place>(id);
}

}  // namespace labyrinth
