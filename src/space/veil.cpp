#include "space/veil.hpp"

#include <algorithm>
#include <bit>

namespace labyrinth {
namespace {

/// A bit for each voxel of each column, the lowest first.
using ColumnBits = std::vector<uint64_t>;

ColumnBits opaque_columns(const Voxels& voxels) {
  std::array<uint64_t, 256> is_opaque{};
  std::ranges::transform(voxels.palette(), is_opaque.begin(), &Matter::opaque);
  const size_t area = static_cast<size_t>(voxels.size().x) * static_cast<size_t>(voxels.size().y);
  ColumnBits columns(area);
  uint64_t* column = columns.data();
  const uint64_t* opaque = is_opaque.data();
  const uint8_t* index = voxels.indices().data();
  for (int z = 0; z < voxels.size().z; ++z) {
    for (size_t at = 0; at < area; ++at) column[at] |= opaque[*index++] << z;
  }
  return columns;
}

/// Adds the six neighbours of each bit, in the columns from `first` to `last`, unless `blocked`.
void spread_light(ColumnBits& light, const ColumnBits* blocked, Cell size, Point first,
                  Point last) {
  const ColumnBits before = light;
  for (int y = std::max(first.y, 0); y <= std::min(last.y, size.y - 1); ++y) {
    const int end = std::min(last.x, size.x - 1);
    for (int x = std::max(first.x, 0); x <= end; ++x) {
      const int at = y * size.x + x;
      const uint64_t* here = before.data() + at;
      const uint64_t beside = (x > 0 ? here[-1] : 0) | (x + 1 < size.x ? here[1] : 0) |
                              (y > 0 ? here[-size.x] : 0) | (y + 1 < size.y ? here[size.x] : 0);
      const auto place = static_cast<size_t>(at);
      light[place] |= (*here << 1 | *here >> 1 | beside) & ~(blocked ? (*blocked)[place] : 0);
    }
  }
}

ColumnBits lantern_light(const ColumnBits& opaque, Cell size, Cell feet) {
  ColumnBits light(opaque.size());
  const int at = feet.y * size.x + feet.x;
  light.at(static_cast<size_t>(at)) = uint64_t{3} << feet.z;
  for (int reach = 1; reach <= lantern_reach; ++reach) {
    const Point corner{reach, reach};
    spread_light(light, &opaque, size, feet.point() - corner, feet.point() + corner);
  }
  return light;
}

}  // namespace

void veil(Voxels& voxels, Cell feet, uint8_t unseen) {
  const Cell size = voxels.size();
  const ColumnBits opaque = opaque_columns(voxels);
  ColumnBits shown(opaque.size());
  std::ranges::transform(opaque, shown.begin(), [](uint64_t column) {
    return column == 0 ? ~column : ~(~uint64_t{0} >> std::countl_zero(column));
  });
  for (int reach = 0; reach < daylight_reach; ++reach)
    spread_light(shown, &opaque, size, {}, size.point());
  std::ranges::transform(shown, lantern_light(opaque, size, feet), shown.begin(), std::bit_or{});
  spread_light(shown, nullptr, size, {}, size.point());

  uint8_t* indices = voxels.indices().data();
  const size_t area = shown.size();
  for (size_t at = 0; at < area; ++at) {
    uint64_t hidden = ~shown[at] & ~uint64_t{0} >> (64 - size.z);
    for (uint8_t* index = indices + at; hidden != 0; hidden >>= 1, index += area) {
      if (hidden & 1) *index = unseen;
    }
  }
}

}  // namespace labyrinth
