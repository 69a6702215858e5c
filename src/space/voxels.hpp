#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "space/geometry.hpp"

namespace labyrinth {

/// What walking and sight need to know of a kind of block.
struct Matter {
  bool solid = false;
  bool opaque = false;

  bool operator==(const Matter&) const = default;
};
LABYRINTH_FIELDS(Matter, solid, opaque)

/// A box of indices into a palette. Index 0 is air, and so is everything outside the box.
class Voxels {
 public:
  static constexpr int chunk_side = 16;
  static constexpr Cell largest{512, 512, 256};

  Voxels() : Voxels({}, {}) {}

  /// All air. `palette[0]` stands for air whatever it says. The size is clamped to `largest` and
  /// the palette cut to 256 entries.
  Voxels(Cell size, std::vector<Matter> palette);

  Cell size() const { return size_; }
  const std::vector<Matter>& palette() const { return palette_; }
  size_t weight() const { return indices_.size(); }

  bool contains(Point point) const {
    return point.x >= 0 && point.x < size_.x && point.y >= 0 && point.y < size_.y;
  }
  bool contains(Cell cell) const {
    return contains(cell.point()) && cell.z >= 0 && cell.z < size_.z;
  }

  uint8_t at(Cell cell) const { return contains(cell) ? indices_[offset(cell)] : uint8_t{0}; }
  Matter matter_at(Cell cell) const { return palette_[at(cell)]; }

  /// Does nothing if the cell is outside the box or the index outside the palette.
  void set(Cell cell, uint8_t index);

  /// Every index, with x changing fastest, then y, then z. Each must stay within the palette.
  std::span<const uint8_t> indices() const { return indices_; }
  std::span<uint8_t> indices() { return indices_; }

  /// The z above the highest voxel of a column that is not air; 0 if there is none.
  int top(Point column) const;

  /// The coordinates, counted in chunks, of every chunk that the box touches.
  std::vector<Cell> chunks() const;

  /// The stored form of a chunk, empty if it is all air. It is the byte 1 (the version) and then
  /// runs, each an index byte and a LEB128 length, that cover the 4,096 voxels with x changing
  /// fastest, then y, then z.
  std::string pack_chunk(Cell chunk) const;

  /// Replaces a chunk, or fails with the code `bad_chunk` and changes nothing. If the chunk was
  /// packed with another palette, `renumbering` gives the index here of each of its own.
  Result<> unpack_chunk(Cell chunk, std::string_view packed,
                        std::span<const uint8_t> renumbering = {});

  bool operator==(const Voxels&) const = default;

 private:
  size_t offset(Cell cell) const {
    const int index = (cell.z * size_.y + cell.y) * size_.x + cell.x;
    return static_cast<size_t>(index);
  }

  Cell size_;
  std::vector<Matter> palette_;
  std::vector<uint8_t> indices_;
};

}  // namespace labyrinth
