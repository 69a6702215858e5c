#include "game/wilds/region_maker.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "game/wilds/blocks.hpp"
#include "game/wilds/build_card.hpp"
#include "game/wilds/trees.hpp"

namespace labyrinth {
namespace {

/// One tree at most stands in each square of this side.
constexpr int tree_spacing = 5;

class LandMaker {
 public:
  LandMaker(const Land& land, Point corner) : land_(land), corner_(corner) {
    const auto& bedrock = land.cards().listed<BlockCard>("tag:bedrock");
    if (!bedrock.empty()) bedrock_ = bedrock.front()->id;
  }

  MadeLand make() {
    for (int y = 0; y < region_side; ++y) {
      for (int x = 0; x < region_side; ++x) lay_column(corner_ + Point{x, y});
    }
    plant_trees();
    const Point last = region_of(corner_ + Point{region_side - 1, region_side - 1});
    for (int y = region_of(corner_).y; y <= last.y; ++y) {
      for (int x = region_of(corner_).x; x <= last.x; ++x) raise_site({x, y});
    }
    Voxels voxels = empty_voxels({.size = region_size, .palette = palette_});
    std::ranges::copy(voxels_.indices(), voxels.indices().begin());
    return {std::move(palette_), std::move(voxels)};
  }

 private:
  /// Remembered by the id's address, as ids live in cards.
  uint8_t index_of(const CardId& id) {
    const auto [known, is_new] = indices_.try_emplace(&id);
    if (is_new && id) known->second = enter(id);
    return known->second;
  }

  uint8_t enter(const CardId& id) {
    return enter_in(palette_, entry_for(block_card(land_.cards(), id, BlockShape::ground)))
        .value_or(1);
  }

  const Site& site_of(Point region) {
    auto known = sites_.find(region);
    if (known == sites_.end()) known = sites_.emplace(region, land_.site_of(region)).first;
    return known->second;
  }

  LandColumn column_at(Point point) { return land_.column(point, site_of(region_of(point))); }

  void put(Cell cell, uint8_t index) { voxels_.set(relative_to(corner_, cell), index); }

  void fill(Point point, int from, int until, uint8_t index) {
    const Cell first = relative_to(corner_, {point.x, point.y, from});
    for (Cell cell = first; cell.z < until; ++cell.z) voxels_.set(cell, index);
  }

  const CardId& ground_at(Point point, const BiomeCard& biome) const {
    const double patch = std::max(0.0, patches_.smooth(point, 13) + 0.2);
    const auto count = static_cast<double>(biome.ground.size());
    return biome.ground[static_cast<size_t>(std::min(patch * 1.2 * count, count - 1))];
  }

  void lay_column(Point point) {
    const LandColumn column = column_at(point);
    const BiomeCard& biome = *column.biome;
    const int top = column.height - 1;
    constexpr int band = 2;
    const int rock_top = biome.terraces > 1 ? top : top - 2;
    const int thickness = biome.rock.size() == 1 ? rock_top : band;
    for (int z = 0; z < rock_top; z += thickness) {
      fill(point, z, std::min(z + thickness, rock_top),
           index_of(biome.rock[static_cast<size_t>(z / band) % biome.rock.size()]));
    }
    if (bedrock_) fill(point, 0, 1, index_of(bedrock_));
    fill(point, rock_top, top, index_of(biome.soil));
    hollow_tunnel(point, column);

    const bool is_shore = column.height <= water_level;
    const bool is_wet = column.height < water_level;
    const CardId& surface = column.road && !is_wet ? biome.road
                            : is_shore             ? biome.shore
                                                   : ground_at(point, biome);
    fill(point, top, column.height, index_of(surface));
    if (is_wet) fill(point, column.height, water_level, index_of(biome.water));
    if (is_wet && column.road) fill(point, water_level, water_level + 1, index_of(biome.bridge));
    if (!is_shore && !column.road) sow(point, column);
  }

  void hollow_tunnel(Point point, const LandColumn& column) {
    if (column.cave_floor == column.cave_roof) return;
    fill(point, column.cave_floor, column.cave_roof, 0);
    if (seeds_.unit(point) > 0.93)
      put({point.x, point.y, column.cave_floor}, index_of(column.biome->cave_growth));
  }

  /// Plants come in drifts, with bare ground between.
  void sow(Point point, const LandColumn& column) {
    double left = 100 * seeds_.unit(point);
    int drift = 0;
    for (const auto& plant : column.biome->plants) {
      left -=
          plant.cover * 2.4 * ease(patches_.smooth(point + Point{500 * ++drift, 0}, 11), -0.2, 0.4);
      if (left < 0) return put({point.x, point.y, column.height}, index_of(plant.block));
    }
  }

  /// In the world's order, and with the trees just outside, so that crowns cross borders whole.
  void plant_trees() {
    const auto square_of = [](int at) { return floor_divide(at, tree_spacing); };
    constexpr int far = region_side + widest_crown;
    for (int y = square_of(corner_.y - widest_crown); y <= square_of(corner_.y + far); ++y) {
      for (int x = square_of(corner_.x - widest_crown); x <= square_of(corner_.x + far); ++x) {
        const uint64_t bits = woods_.bits({x, y});
        plant_tree({x * tree_spacing + static_cast<int>(bits & 3),
                    y * tree_spacing + static_cast<int>(bits >> 2 & 3)});
      }
    }
  }

  void plant_tree(Point point) {
    const LandColumn column = column_at(point);
    if (column.kept_clear || column.height < water_level) return;
    const double thicket = 0.25 + 1.5 * ease(woods_.smooth(point, 30), -0.3, 0.3);
    double left = 100 * woods_.unit(point) / thicket;
    for (const auto& tree : column.biome->trees) {
      left -= tree.cover;
      if (left >= 0) continue;
      const auto put_in_air = [&](Cell cell, const CardId& block) {
        const uint8_t there = voxels_.at(relative_to(corner_, cell));
        const bool is_own_foot = cell.point() == point && block == tree.trunk;
        if (there == 0 || is_own_foot) put(cell, index_of(block));
      };
      return grow_tree(tree, {point.x, point.y, column.height}, seeds_, put_in_air);
    }
  }

  void raise_site(Point region) {
    const Site& site = site_of(region);
    const Cell centre = shifted(site.centre, corner_of(region));
    if (site.kind == SiteKind::cave) dig_grotto(centre, biome_card(land_.cards(), site.biome));
    const auto* build = land_.cards().find<BuildCard>(site.build);
    if (!build) return;
    const Cell size = build->pattern.size;
    for (const auto& [cell, block] :
         build->pattern.bricks({centre.x - size.x / 2, centre.y - size.y / 2, site.spot.z - 1})) {
      put(cell, block ? enter(block) : 0);
    }
  }

  /// A dome, and a stair that comes up to the south-east of it.
  void dig_grotto(Cell centre, const BiomeCard& biome) {
    constexpr int radius = 8;
    const int floor = centre.z - cave_depth;
    for (int dy = -radius; dy <= radius; ++dy) {
      for (int dx = -radius; dx <= radius; ++dx) {
        const Point point = centre.point() + Point{dx, dy};
        const double out = std::hypot(dx, dy);
        if (out > radius - seeds_.unit(point)) continue;
        fill(point, floor, floor + 3 + static_cast<int>(std::sqrt(radius - out) * 1.3), 0);
        if (out > 5.5 && seeds_.unit(point) < 0.3)
          put({point.x, point.y, floor}, index_of(biome.cave_growth));
      }
    }
    for (int rise = 0; rise <= cave_depth; ++rise) {
      for (int dx = 4; dx <= 6; ++dx) {
        const Point point = centre.point() + Point{dx, 3 + rise};
        fill(point, floor + rise - 1, floor + rise, index_of(biome.road));
        fill(point, floor + rise, rise > 4 ? centre.z + 2 : floor + rise + 4, 0);
      }
    }
  }

  const Land& land_;
  Point corner_;
  Noise patches_ = land_.noise(1);
  Noise seeds_ = land_.noise(2);
  Noise woods_ = land_.noise(3);
  CardId bedrock_;
  std::vector<PaletteEntry> palette_{{}};
  std::unordered_map<const CardId*, uint8_t> indices_;
  std::map<Point, Site> sites_;
  Voxels voxels_{region_size, std::vector<Matter>(256)};
};

}  // namespace

MadeLand make_land(const Land& land, Point corner) {
  return LandMaker(land, corner).make();
}

}  // namespace labyrinth
