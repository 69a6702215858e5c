#pragma once

#include "game/floors/area.hpp"
#include "game/floors/zone_card.hpp"

namespace labyrinth::floors {

/// Stands for a timeline's number where all of them are meant.
inline constexpr int every_timeline = 0;

/// Paints the cells of a plan, and refuses whatever would cut a part of it off.
class Canvas {
 public:
  Canvas(FloorPlan& plan, const ZoneCard& zone, int timelines);

  int timelines() const { return static_cast<int>(safe_.size()); }

  /// An empty `block` is the zone's for the terrain.
  void paint(int timeline, const Area& cells, Terrain terrain, const CardId& block = {});

  /// From now on, what can be safely reached from `start` must stay so.
  void keep_ways_from(Point start);

  /// Paints only if every cell that could be reached still can, but for those `given_up`.
  bool try_paint(int timeline, const Area& cells, Terrain terrain, const CardId& block = {},
                 const Area& given_up = {});

  /// With `every_timeline`, the cells that are so in all of them.
  Area bare(int timeline) const { return in(bare_, timeline); }
  Area safe(int timeline) const { return in(safe_, timeline); }
  const Area& reachable() const { return reachable_; }

 private:
  static Area in(const std::vector<Area>& layers, int timeline);
  uint8_t tile_over(uint8_t under, Terrain terrain, const CardId& block);

  FloorPlan& plan_;
  const ZoneCard& zone_;
  std::vector<Area> bare_;  ///< Plain floor.
  std::vector<Area> safe_;  ///< Open, and not embers.
  Area start_;
  Area reachable_;
};

}  // namespace labyrinth::floors
