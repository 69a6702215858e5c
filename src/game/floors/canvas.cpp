#include "game/floors/canvas.hpp"

#include <algorithm>

namespace labyrinth::floors {
namespace {

/// Past this, tiles borrow the look of others. It leaves an index for one of each terrain.
constexpr size_t most_looks = 240;

bool stands_on_ground(Terrain terrain) {
  return terrain == Terrain::door || terrain == Terrain::thicket || terrain == Terrain::furniture ||
         terrain == Terrain::rubble;
}

}  // namespace

Canvas::Canvas(FloorPlan& plan, const ZoneCard& zone, int timelines)
    : plan_(plan),
      zone_(zone),
      bare_(static_cast<size_t>(timelines)),
      safe_(static_cast<size_t>(timelines)) {
  const int cells = plan.width * plan.height;
  plan.palette = {FloorTile{}};
  plan.timelines.assign(safe_.size(), Bytes{std::string(static_cast<size_t>(cells), '\0')});
}

Area Canvas::in(const std::vector<Area>& layers, int timeline) {
  if (timeline != every_timeline) return layers[static_cast<size_t>(timeline - 1)];
  Area common = layers.front();
  for (const Area& layer : layers) common &= layer;
  return common;
}

uint8_t Canvas::tile_over(uint8_t under, Terrain terrain, const CardId& block) {
  auto& palette = plan_.palette;
  FloorTile tile{terrain, block ? block : zone_.block_for(terrain), {}};
  if (stands_on_ground(terrain)) {
    const FloorTile& beneath = palette[under];
    tile.ground = beneath.terrain == Terrain::floor ? beneath.block : beneath.ground;
    if (!tile.ground) tile.ground = zone_.grounds.front();
  }
  auto found = std::ranges::find(palette, tile);
  if (found == palette.end() && palette.size() >= most_looks)
    found = std::ranges::find(palette, terrain, &FloorTile::terrain);
  if (found == palette.end()) found = palette.insert(found, std::move(tile));
  return static_cast<uint8_t>(found - palette.begin());
}

void Canvas::paint(int timeline, const Area& cells, Terrain terrain, const CardId& block) {
  const auto points = cells.points();
  std::array<uint8_t, 256> over{};
  for (size_t layer = 0; layer < safe_.size(); ++layer) {
    if (timeline != every_timeline && static_cast<size_t>(timeline) != layer + 1) continue;
    char* tiles = plan_.timelines[layer].content.data();
    for (const Point point : points) {
      char& tile = tiles[point.y * plan_.width + point.x];
      const auto under = static_cast<uint8_t>(tile);
      if (over[under] == 0) over[under] = tile_over(under, terrain, block);
      tile = static_cast<char>(over[under]);
    }
    bare_[layer] = terrain == Terrain::floor ? bare_[layer] | cells : bare_[layer] - cells;
    safe_[layer] = is_firm(terrain) ? safe_[layer] | cells : safe_[layer] - cells;
  }
}

void Canvas::keep_ways_from(Point start) {
  start_ = Area::of(start);
  reachable_ = reach(start_, safe_);
}

bool Canvas::try_paint(int timeline, const Area& cells, Terrain terrain, const CardId& block,
                       const Area& given_up) {
  if (cells.empty()) return false;
  if (!is_firm(terrain)) {
    auto after = safe_;
    Area needed = reachable_ - given_up;
    if (timeline == every_timeline) {
      for (Area& layer : after) layer -= cells;
      needed -= cells;
    } else {
      after[static_cast<size_t>(timeline - 1)] -= cells;
    }
    if (!(needed - reach(start_, after)).empty()) return false;
    reachable_ = needed;
  }
  paint(timeline, cells, terrain, block);
  return true;
}

}  // namespace labyrinth::floors
