#include "game/wilds/land.hpp"

#include <algorithm>
#include <cmath>

#include "game/wilds/build_card.hpp"
#include "space/squared_length.hpp"

namespace labyrinth {
namespace {

/// Each province has one biome. Their heights blend over `province_blend` cells.
constexpr int province_side = 128;
constexpr double province_blend = 36;
constexpr int highest_land = 35;
constexpr double road_half_width = 1.3;

/// So that a newcomer's first walk ends among people.
constexpr Point first_settlement{1, 0};

double length_of(Point offset) {
  return std::sqrt(squared_length(offset));
}

/// How far the ground is level around a site. With its slopes, this stays within the region.
int level_radius(const Site& site) {
  if (site.kind == SiteKind::settlement) return 21;
  if (site.kind == SiteKind::cave) return 15;
  return site.spot.y - site.centre.y + 2;
}

}  // namespace

Land::Land(const Catalogue& cards, uint64_t seed)
    : cards_(cards),
      biomes_(cards.all<BiomeCard>()),
      first_biome_(biomes_.at(0)),
      provinces_(Noise(seed).branch(1)),
      warp_x_(Noise(seed).branch(2)),
      warp_y_(Noise(seed).branch(3)),
      hills_(Noise(seed).branch(4)),
      bumps_(Noise(seed).branch(5)),
      crests_(Noise(seed).branch(6)),
      rivers_(Noise(seed).branch(7)),
      tunnels_(Noise(seed).branch(8)),
      sites_(Noise(seed).branch(9)),
      gates_(Noise(seed).branch(10)),
      growth_(Noise(seed).branch(11)) {
  for (const auto* biome : biomes_) total_weight_ += biome->weight;
  if (const auto& first = cards.listed<BiomeCard>("tag:start"); !first.empty())
    first_biome_ = first.front();
}

const BiomeCard& Land::biome_of_province(Point province) const {
  if (province == Point{}) return *first_biome_;
  double left = provinces_.unit(province) * total_weight_;
  for (const auto* biome : biomes_) {
    left -= biome->weight;
    if (left < 0) return *biome;
  }
  return *biomes_.back();
}

Land::Relief Land::relief_at(Point point) const {
  const Point sway{static_cast<int>(14 * warp_x_.smooth(point, 40)),
                   static_cast<int>(14 * warp_y_.smooth(point, 40))};
  const Point warped = point + sway + Point{0, region_side / 2};
  const Point home{floor_divide(warped.x, province_side), floor_divide(warped.y, province_side)};
  std::array<std::pair<double, Point>, 9> nearby;
  for (int at = 0; at < 9; ++at) {
    const Point province{home.x + at % 3 - 1, home.y + at / 3 - 1};
    const uint64_t bits = province == Point{} ? 0x2020 : provinces_.bits(province);
    const Point heart{province.x * province_side + 32 + static_cast<int>(bits & 63),
                      province.y * province_side + 32 + static_cast<int>(bits >> 8 & 63)};
    nearby[static_cast<size_t>(at)] = {length_of(heart - warped), province};
  }
  const auto [nearest, province] = *std::ranges::min_element(nearby);

  const double hill = hills_.smooth(point, 46);
  const double bump = bumps_.smooth(point, 14);
  const double crest = std::max(0.0, 1 - 1.6 * std::abs(crests_.smooth(point, 52)));
  double height = 0;
  double weights = 0;
  for (const auto& [away, each] : nearby) {
    const double weight = 1 - ease(away - nearest, 0, province_blend);
    if (weight == 0) continue;
    const BiomeCard& biome = biome_of_province(each);
    height += weight * (biome.height + biome.relief * hill + (1.2 + 0.12 * biome.relief) * bump +
                        biome.ridges * crest * crest);
    weights += weight;
  }
  const double river = std::abs(rivers_.smooth(point, 170) + 0.05 * bumps_.smooth(point, 22));
  const double from_river = ease(river, 0, 0.24);
  // The banks are as steep in a marsh as among mountains, or a marsh would be all river.
  const double inland = height / weights;
  const double bank = std::min(inland, 1.5);
  const double above_water =
      -1.6 + (bank + 1.6) * ease(river, 0.015, 0.06) + (inland - bank) * from_river;
  return {&biome_of_province(province),
          std::clamp<double>(water_level + above_water, water_level - 1, highest_land), from_river};
}

Site Land::site_of(Point region) const {
  constexpr int middle = region_side / 2;
  const auto roll = [&](int purpose, int limit) {
    return sites_.branch(purpose).below(region, limit);
  };
  const Relief amid = relief_at(corner_of(region) + Point{middle, middle});
  const bool suits = amid.from_river > 0.8 && amid.height < water_level + 13;
  const bool settled =
      region != Point{} && !amid.biome->settlements.empty() &&
      (region == first_settlement || (suits && roll(1, 100) < amid.biome->settled));
  const Point centre =
      settled ? Point{middle, middle} : Point{middle - 6 + roll(2, 13), middle - 6 + roll(3, 13)};
  const Relief relief = relief_at(corner_of(region) + centre);
  const int level = std::clamp(static_cast<int>(relief.height), water_level + 1, highest_land - 3);
  Site site{.biome = relief.biome->id, .centre = {centre.x, centre.y, level}};

  const BuildCard* build = nullptr;
  if (settled || region == Point{}) {
    site.kind = settled ? SiteKind::settlement : SiteKind::trailhead;
    const auto& builds = cards_.listed<BuildCard>(settled ? "tag:square" : "tag:trailhead");
    if (!builds.empty())
      build = builds[static_cast<size_t>(roll(4, static_cast<int>(builds.size())))];
  } else if (const auto& ids = relief.biome->landmarks; !ids.empty()) {
    build = cards_.find<BuildCard>(ids[static_cast<size_t>(roll(4, static_cast<int>(ids.size())))]);
    if (build) site.kind = build->has_tag("cave") ? SiteKind::cave : SiteKind::landmark;
  }
  if (build) site.build = build->id;
  site.spot = {centre.x, centre.y + (build ? build->pattern.size.y / 2 + 2 : 0),
               site.kind == SiteKind::cave ? level - cave_depth : level};
  return site;
}

/// A road runs from the site to a gate in each side of its region, which both neighbours agree on.
double Land::distance_to_road(Point point, const Site& site) const {
  const Point region = region_of(point);
  const Point local = point - corner_of(region);
  const auto along = [&](int axis, int run, int across, int hub_run, int hub_across) {
    const bool onward = run >= hub_run;
    const Point beyond = region + (onward ? Point{1 - axis, axis} : Point{});
    const uint64_t gate = gates_.bits({2 * beyond.x + axis, beyond.y});
    const bool at_trailhead =
        region == Point{} || beyond == Point{} || beyond == Point{1 - axis, axis};
    const int gone = std::abs(run - hub_run);
    const int straight = site.kind == SiteKind::settlement ? 19 : 4;
    const bool is_street = site.kind == SiteKind::settlement && gone <= straight;
    if (gate % 100 >= 55 && !at_trailhead && !is_street) return double{region_side};
    const int gate_across = region_side / 2 - 6 + static_cast<int>((gate >> 16) % 13);
    const double part = ease(gone, straight, onward ? region_side - 1 - hub_run : hub_run);
    return std::abs(across - hub_across - (gate_across - hub_across) * part);
  };
  return std::min(along(0, local.x, local.y, site.centre.x, site.centre.y),
                  along(1, local.y, local.x, site.centre.y, site.centre.x));
}

LandColumn Land::column(Point point, const Site& site) const {
  const Relief relief = relief_at(point);
  const Point off_site = point - corner_of(region_of(point)) - site.centre.point();
  // A settlement's ground is squarer, which leaves its corners for players to build on.
  const double from_site = site.kind == SiteKind::settlement
                               ? 0.8 * distance({}, off_site) + 0.2 * length_of(off_site)
                               : length_of(off_site);
  const double from_road = distance_to_road(point, site);
  const int radius = level_radius(site);
  const double wild = ease(from_site, radius, radius + 10);
  const double smooth = (site.centre.z + 0.5) * (1 - wild) + relief.height * wild;

  LandColumn column{.biome = relief.biome, .height = static_cast<int>(smooth)};
  column.road = from_road < road_half_width;
  column.kept_clear = from_road < 3 || from_site < radius + 1;
  // Roads cut through terraces, so that there is always a way up.
  if (from_road > 2 && wild > 0.5 && column.height > water_level)
    column.height -= (column.height - water_level - 1) % relief.biome->terraces;

  const double tunnel = std::abs(tunnels_.smooth(point, 44));
  if (tunnel < 0.075) {
    column.cave_floor = std::max(2, static_cast<int>(smooth) - cave_depth);
    column.cave_roof = column.cave_floor + (tunnel < 0.04 ? 4 : 3);
  }
  return column;
}

}  // namespace labyrinth
