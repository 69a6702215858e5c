#pragma once

#include "space/geometry.hpp"
#include "space/noise.hpp"

namespace labyrinth {

inline constexpr int region_side = 64;
inline constexpr Cell region_size{region_side, region_side, 48};

/// The z above every river and lake.
inline constexpr int water_level = 14;

inline constexpr int cave_depth = 10;
inline constexpr Cell largest_in_cave{7, 7, 5};
inline constexpr int plot_side = 7;

/// The region, counted from the trailhead's, that holds a point of the Wilds.
constexpr Point region_of(Point point) {
  return {floor_divide(point.x, region_side), floor_divide(point.y, region_side)};
}

constexpr Point corner_of(Point region) {
  return {region.x * region_side, region.y * region_side};
}

constexpr Cell shifted(Cell cell, Point by) {
  return {cell.x + by.x, cell.y + by.y, cell.z};
}

constexpr Cell relative_to(Point origin, Cell cell) {
  return {cell.x - origin.x, cell.y - origin.y, cell.z};
}

enum class SiteKind { clearing, trailhead, landmark, cave, settlement };
LABYRINTH_ENUM(SiteKind, clearing, trailhead, landmark, cave, settlement)

/// The one thing worth seeing in a region, where its roads meet. Cells count within the region.
struct Site {
  SiteKind kind = SiteKind::clearing;
  CardId biome;
  CardId build;
  Cell centre;  ///< Standing on the levelled ground.
  Cell spot;    ///< Where a visitor stands.
};
LABYRINTH_FIELDS(Site, kind, biome, build, centre, spot)

}  // namespace labyrinth
