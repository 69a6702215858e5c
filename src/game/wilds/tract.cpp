#include "game/wilds/tract.hpp"

#include <algorithm>

#include "game/places/chunks.hpp"
#include "game/wilds/blocks.hpp"
#include "space/veil.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

constexpr int stride = Voxels::chunk_side;

/// With more kinds of block about than a palette holds, the last pass for others that act alike.
std::vector<uint8_t> merge_palette(std::vector<PaletteEntry>& merged, const Place& place) {
  std::vector<uint8_t> renumbering;
  for (const auto& entry : place.palette) {
    auto index = enter_in(merged, entry);
    if (!index) {
      const auto alike = std::ranges::find(merged, entry.matter, &PaletteEntry::matter);
      index = alike == merged.end() ? unseen_index : static_cast<uint8_t>(alike - merged.begin());
    }
    renumbering.push_back(*index);
  }
  return renumbering;
}

}  // namespace

Point window_origin(Point point) {
  constexpr int margin = window_side / stride / 2;
  return {(floor_divide(point.x, stride) - margin) * stride,
          (floor_divide(point.y, stride) - margin) * stride};
}

std::vector<Point> regions_under(Point origin, Point size) {
  const Point first = region_of(origin);
  const Point last = region_of(origin + size - Point{1, 1});
  std::vector<Point> regions;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) regions.push_back({x, y});
  }
  return regions;
}

Tract load_tract(Transaction& tx, Point origin, Point size) {
  struct Source {
    PlaceId place;
    std::vector<uint8_t> renumbering;
  };
  Place merged{.size = {size.x, size.y, region_size.z},
               .palette = {{}, {unseen_block, BlockShape::wall, {.solid = true, .opaque = true}}}};
  std::map<Point, Source> sources;
  for (const Point region : regions_under(origin, size)) {
    if (const auto* place = tx.find<Place>(region_id(tx, region)))
      sources[region] = {place->id, merge_palette(merged.palette, *place)};
  }
  Voxels voxels = empty_voxels(merged);
  for (const Cell chunk : voxels.chunks()) {
    const Point first = origin + Point{chunk.x * stride, chunk.y * stride};
    const auto source = sources.find(region_of(first));
    if (source == sources.end()) continue;
    const Point within = first - corner_of(source->first);
    load_chunk(tx, source->second.place, {within.x / stride, within.y / stride, chunk.z}, voxels,
               chunk, source->second.renumbering);
  }
  return {"wilds", origin, std::move(merged.palette), std::move(voxels)};
}

Tract load_window(Transaction& tx, const Agent& agent) {
  return load_tract(tx, window_origin(whereabouts(tx, agent).point()));
}

Tract perceived_window(Transaction& tx, const Agent& agent) {
  Tract window = load_window(tx, agent);
  veil(window.voxels, relative_to(window.origin, whereabouts(tx, agent)), unseen_index);
  return window;
}

std::optional<Cell> nearest_footing(const Voxels& voxels, Cell cell) {
  for (int away = 0; away <= voxels.size().z; ++away) {
    for (const int z : {cell.z - away, cell.z + away}) {
      if (can_stand(voxels, {cell.x, cell.y, z})) return Cell{cell.x, cell.y, z};
    }
  }
  return std::nullopt;
}

}  // namespace labyrinth
