#include "space/sight.hpp"

#include <algorithm>

namespace labyrinth {
namespace {

/// Columns across for each row out, as a fraction, since rounding would break the symmetry.
struct Slope {
  int across;
  int out;
};

/// Lights one quarter of the view, row by row outwards. (`OutX`, `OutY`) is the way it faces.
template <int OutX, int OutY>
struct Quarter {
  const BitGrid& opaque;
  BitGrid& seen;
  Point from;
  int radius;

  Point point_at(int row, int column) const {
    return OutX != 0 ? Point{from.x + OutX * row, from.y + column}
                     : Point{from.x + column, from.y + OutY * row};
  }

  void light() const { light(1, {-1, 1}, {1, 1}); }

  void light(int row, Slope start, Slope end) const {
    for (; row <= radius && opaque.contains(point_at(row, 0)); ++row) {
      // Rounded to the nearest column, ties inwards. The shift by `row` keeps the dividends
      // positive.
      const int first = (2 * row * (start.across + start.out) + start.out) / (2 * start.out) - row;
      const int last = row - (2 * row * (end.out - end.across) + end.out) / (2 * end.out);
      const int widest_squared = radius * radius + radius - row * row;
      bool in_gap = false;
      for (int column = first; column <= last; ++column) {
        const Point point = point_at(row, column);
        const bool in_range = column * column <= widest_squared;
        if (opaque.get(point)) {
          if (in_range) seen.set(point);
          if (in_gap) light(row + 1, start, {2 * column - 1, 2 * row});
          in_gap = false;
          start = {2 * column + 1, 2 * row};
        } else {
          // A clear point is seen only if its very centre is lit, which makes sight symmetric.
          const bool centre_lit =
              column * start.out >= row * start.across && column * end.out <= row * end.across;
          if (in_range && centre_lit) seen.set(point);
          in_gap = true;
        }
      }
      if (!in_gap) return;
    }
  }
};

/// The bits of a word from `first` to `last`, either of which may lie beyond it.
uint64_t bits_between(int first, int last) {
  constexpr int top = BitGrid::word_bits - 1;
  if (last < 0 || first > top) return 0;
  return ~uint64_t{0} << std::max(first, 0) & ~uint64_t{0} >> (top - std::min(last, top));
}

/// Adds each opaque point in range that touches a seen clear one, so that rooms have no ragged
/// edge.
void show_bounding_walls(const BitGrid& opaque, Point from, int radius, BitGrid& seen) {
  constexpr int bits = BitGrid::word_bits;
  const uint64_t* walls = opaque.words().data();
  uint64_t* lit = seen.words().data();
  const int stride = opaque.words_per_row();
  const int first_word = std::max(from.x - radius, 0) / bits;
  const int last_word = std::min(from.x + radius, opaque.width() - 1) / bits;
  const int last_row = opaque.height() - 1;
  const auto floor_near = [&](int y, int word) {
    if (word > last_word) return uint64_t{0};
    const int above = std::max(y - 1, 0) * stride + word;
    const int here = y * stride + word;
    const int below = std::min(y + 1, last_row) * stride + word;
    return (lit[above] & ~walls[above]) | (lit[here] & ~walls[here]) | (lit[below] & ~walls[below]);
  };

  int reach = 0;
  for (int y = std::max(from.y - radius, 0); y <= std::min(from.y + radius, last_row); ++y) {
    const int widest_squared = radius * radius + radius - (y - from.y) * (y - from.y);
    while ((reach + 1) * (reach + 1) <= widest_squared) ++reach;
    while (reach * reach > widest_squared) --reach;
    uint64_t before = 0;
    uint64_t floor = floor_near(y, first_word);
    for (int word = first_word; word <= last_word; ++word) {
      const uint64_t after = floor_near(y, word + 1);
      const uint64_t touched =
          floor | floor << 1 | floor >> 1 | before >> (bits - 1) | after << (bits - 1);
      const int centre = from.x - word * bits;
      const int at = y * stride + word;
      lit[at] |= touched & walls[at] & bits_between(centre - reach, centre + reach);
      before = floor;
      floor = after;
    }
  }
}

}  // namespace

void sight(const BitGrid& opaque, Point from, int radius, BitGrid& seen) {
  seen.reset(opaque.width(), opaque.height());
  if (!opaque.contains(from)) return;
  radius = std::clamp(radius, 0, opaque.width() + opaque.height());
  seen.set(from);
  Quarter<0, -1>{opaque, seen, from, radius}.light();
  Quarter<0, 1>{opaque, seen, from, radius}.light();
  Quarter<-1, 0>{opaque, seen, from, radius}.light();
  Quarter<1, 0>{opaque, seen, from, radius}.light();
  show_bounding_walls(opaque, from, radius, seen);
}

BitGrid sight(const BitGrid& opaque, Point from, int radius) {
  BitGrid seen;
  sight(opaque, from, radius, seen);
  return seen;
}

BitGrid opaque_at(const Voxels& voxels, int z) {
  BitGrid opaque(voxels.size().x, voxels.size().y);
  for (int y = 0; y < opaque.height(); ++y) {
    for (int x = 0; x < opaque.width(); ++x) {
      if (voxels.matter_at({x, y, z}).opaque) opaque.set({x, y});
    }
  }
  return opaque;
}

}  // namespace labyrinth
