#pragma once

#include "game/places/place.hpp"
#include "space/bit_grid.hpp"

namespace labyrinth {

enum class Footing : uint8_t { closed, cover, firm, water, thicket, embers };

constexpr bool is_safe(Footing footing) {
  return footing >= Footing::firm && footing != Footing::embers;
}

/// A place as a fight needs it: one level to each column.
class Ground {
 public:
  /// One kind of column.
  struct Sort {
    Footing footing = Footing::closed;
    int level = 0;
    bool opaque = false;
  };

  Ground() = default;
  /// All closed and clear.
  Ground(int width, int height);

  /// From an index into `sorts` for each column, row by row.
  Ground(int width, int height, std::string_view columns, std::span<const Sort> sorts);

  /// What can be walked to from `feet` within a fight's range. Doors are left out.
  Ground(const Place& place, const Voxels& voxels, Cell feet);

  void set(Point point, Footing footing, int level) {
    cells_[index(point)] = {footing, static_cast<uint8_t>(level)};
    safe.set(point, is_safe(footing));
  }

  Footing at(Point point) const {
    return safe.contains(point) ? cells_[index(point)].footing : Footing::closed;
  }
  int level(Point point) const { return safe.contains(point) ? cells_[index(point)].level : 0; }
  bool is_open(Point point) const { return at(point) >= Footing::firm; }

  /// For points that are next to each other.
  bool can_step(Point from, Point to) const {
    return is_open(to) && std::abs(level(to) - level(from)) <= 1;
  }

  /// Whether nothing opaque lies between.
  bool is_clear(Point from, Point to) const;

  size_t weight() const { return 2 * safe.weight() + cells_.size() * sizeof(Column); }

  BitGrid opaque;
  BitGrid safe;  ///< Open, and does no harm.

 private:
  struct Column {
    Footing footing = Footing::closed;
    uint8_t level = 0;
  };

  size_t index(Point point) const {
    const int cell = point.y * safe.width() + point.x;
    return static_cast<size_t>(cell);
  }

  std::vector<Column> cells_;
};

/// Where a creature could be put, within a fight's range of `feet`.
std::vector<Point> safe_cells(Transaction& tx, const PlaceId& place, Cell feet);

/// The `number`th point after `from` on the straight line through `toward`, which is elsewhere.
Point along_line(Point from, Point toward, int number);

}  // namespace labyrinth
