#include "space/voxels.hpp"

#include <algorithm>
#include <cstring>

namespace labyrinth {
namespace {

constexpr char chunk_version = 1;
constexpr int chunk_volume = Voxels::chunk_side * Voxels::chunk_side * Voxels::chunk_side;
constexpr size_t palette_limit = 256;

using ChunkIndices = std::array<uint8_t, chunk_volume>;

int chunks_along(int length) {
  return (length + Voxels::chunk_side - 1) / Voxels::chunk_side;
}

bool has_chunk(Cell size, Cell chunk) {
  return chunk.x >= 0 && chunk.x < chunks_along(size.x) && chunk.y >= 0 &&
         chunk.y < chunks_along(size.y) && chunk.z >= 0 && chunk.z < chunks_along(size.z);
}

Cell cell_in_chunk(Cell chunk, int index) {
  constexpr int side = Voxels::chunk_side;
  return {chunk.x * side + index % side, chunk.y * side + index / side % side,
          chunk.z * side + index / (side * side)};
}

// No run is longer than a chunk, so a length takes at most two bytes.
void append_run(std::string& packed, uint8_t index, int length) {
  packed += static_cast<char>(index);
  if (length >= 0x80) {
    packed += static_cast<char>(length | 0x80);
    length >>= 7;
  }
  packed += static_cast<char>(length);
}

Result<ChunkIndices> expand_runs(std::string_view packed, size_t palette_size,
                                 std::span<const uint8_t> renumbering) {
  ChunkIndices indices{};
  if (packed.empty()) return indices;
  const auto byte = [&](size_t at) { return static_cast<uint8_t>(packed[at]); };
  if (packed[0] != chunk_version) {
    return fail("bad_chunk", "A chunk has format {}, which this release cannot read.", byte(0));
  }
  int filled = 0;
  for (size_t at = 1; at < packed.size();) {
    const bool is_long = at + 1 < packed.size() && byte(at + 1) >= 0x80;
    const size_t next = at + (is_long ? 3 : 2);
    if (next > packed.size()) return fail("bad_chunk", "A chunk ends in the middle of a run.");
    const int length = is_long ? (byte(at + 1) & 0x7f) | byte(at + 2) << 7 : byte(at + 1);
    if (length == 0 || length > chunk_volume - filled) {
      return fail("bad_chunk", "A chunk has a run of {} with {} voxels left to fill.", length,
                  chunk_volume - filled);
    }
    if (byte(at) >= palette_size) {
      return fail("bad_chunk", "A chunk uses block {} of a palette of {}.", byte(at), palette_size);
    }
    std::memset(indices.data() + filled, renumbering.empty() ? byte(at) : renumbering[byte(at)],
                static_cast<size_t>(length));
    filled += length;
    at = next;
  }
  if (filled < chunk_volume) {
    return fail("bad_chunk", "A chunk holds {} of its {} voxels.", filled, chunk_volume);
  }
  return indices;
}

}  // namespace

Voxels::Voxels(Cell size, std::vector<Matter> palette)
    : size_{std::clamp(size.x, 0, largest.x), std::clamp(size.y, 0, largest.y),
            std::clamp(size.z, 0, largest.z)},
      palette_(std::move(palette)),
      indices_(offset({0, 0, size_.z})) {
  palette_.resize(std::clamp<size_t>(palette_.size(), 1, palette_limit));
  palette_[0] = {};
}

void Voxels::set(Cell cell, uint8_t index) {
  if (contains(cell) && index < palette_.size()) indices_[offset(cell)] = index;
}

int Voxels::top(Point column) const {
  int z = size_.z;
  while (z > 0 && at({column.x, column.y, z - 1}) == 0) --z;
  return z;
}

std::vector<Cell> Voxels::chunks() const {
  std::vector<Cell> all;
  for (int z = 0; z < chunks_along(size_.z); ++z) {
    for (int y = 0; y < chunks_along(size_.y); ++y) {
      for (int x = 0; x < chunks_along(size_.x); ++x) all.push_back({x, y, z});
    }
  }
  return all;
}

std::string Voxels::pack_chunk(Cell chunk) const {
  if (!has_chunk(size_, chunk)) return {};
  std::string packed(1, chunk_version);
  uint8_t running = at(cell_in_chunk(chunk, 0));
  int length = 0;
  for (int i = 0; i < chunk_volume; ++i, ++length) {
    const uint8_t index = at(cell_in_chunk(chunk, i));
    if (index == running) continue;
    append_run(packed, running, length);
    running = index;
    length = 0;
  }
  if (running == 0 && length == chunk_volume) return {};
  append_run(packed, running, length);
  return packed;
}

Result<> Voxels::unpack_chunk(Cell chunk, std::string_view packed,
                              std::span<const uint8_t> renumbering) {
  if (!has_chunk(size_, chunk)) {
    return fail("bad_chunk", "Chunk {},{},{} is outside the place.", chunk.x, chunk.y, chunk.z);
  }
  const auto indices =
      expand_runs(packed, renumbering.empty() ? palette_.size() : renumbering.size(), renumbering);
  if (!indices) return std::unexpected(indices.error());
  // A row at a time, as every step and every view loads its place afresh.
  const auto length_inside = [&](int row) {
    const Cell first = cell_in_chunk(chunk, row);
    return contains(first) ? std::min(chunk_side, size_.x - first.x) : 0;
  };
  for (int row = 0; row < chunk_volume; row += chunk_side) {
    constexpr std::array<uint8_t, chunk_side> air{};
    const auto* begin = indices->data() + row;
    if (!std::equal(begin + length_inside(row), begin + chunk_side, air.begin())) {
      return fail("bad_chunk", "A chunk has a block outside the place.");
    }
  }
  for (int row = 0; row < chunk_volume; row += chunk_side) {
    if (const int length = length_inside(row); length > 0) {
      std::copy_n(indices->data() + row, length, &indices_[offset(cell_in_chunk(chunk, row))]);
    }
  }
  return {};
}

}  // namespace labyrinth
