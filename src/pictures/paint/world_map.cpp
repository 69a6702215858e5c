#include <algorithm>
#include <cmath>

#include "pictures/paint/pieces.hpp"
#include "pictures/paint/subjects.hpp"

namespace labyrinth::paint {
namespace {

constexpr Color parchment = rgb(0xf0e2c0);
constexpr Color sepia = rgb(0x4a3428);
constexpr Color red_ink = rgb(0xd8221c);

constexpr int map_width = 760;
constexpr int map_heading = 62;
constexpr Spot map_margin{80, 62};
constexpr double tallest_land = 640;
constexpr double widest_pitch = 130;
constexpr size_t most_regions_listed = 9;
constexpr int legend_columns = 3;
constexpr int legend_pitch = 28;

/// How the world's positions fall on the page.
struct Projection {
  explicit Projection(const MapSketch& map) {
    const auto [west, east] = std::ranges::minmax_element(map.venues, {}, &MapVenue::x);
    const auto [north, south] = std::ranges::minmax_element(map.venues, {}, &MapVenue::y);
    const Spot span{east->x - west->x, south->y - north->y};
    pitch = std::min({widest_pitch, (map_width - 2 * map_margin.x) / std::max(span.x, 1.0),
                      tallest_land / std::max(span.y, 1.0)});
    const double land = std::max(span.y * pitch, 120.0);
    origin = {map_width / 2.0 - (west->x + east->x) / 2 * pitch,
              map_heading + map_margin.y + land / 2 - (north->y + south->y) / 2 * pitch};
    bottom = map_heading + land + 2 * map_margin.y + 14;
  }

  Spot operator()(const MapVenue& venue) const {
    return {origin.x + venue.x * pitch, origin.y + venue.y * pitch};
  }

  double pitch;
  Spot origin;
  double bottom;
};

class Cartographer {
 public:
  Cartographer(Kit& kit, const MapSketch& map)
      : kit_(kit),
        map_(map),
        project_(map),
        regions_(std::span(map.regions).first(std::min(map.regions.size(), most_regions_listed))),
        radius_(static_cast<int>(std::clamp(project_.pitch * 0.24, 5.0, 19.0))),
        canvas_(map_width,
                static_cast<int>(project_.bottom) + 56 +
                    legend_pitch * ((static_cast<int>(regions_.size()) + 2) / legend_columns)) {}

  Canvas paint() && {
    canvas_.box(canvas_.whole()).fill(parchment);
    paint_countries();
    paint_passages();
    for (const auto& venue : map_.venues) paint_venue(venue);
    name_venues();
    paint_legend();
    canvas_.box({7, 7, map_width - 14.0, canvas_.height() - 14.0}).stroke(sepia, 2);
    canvas_.put_centred(kit_.lettering(map_.name, 30, sepia, map_width - 60),
                        {map_width / 2.0, 40});
    return std::move(canvas_);
  }

 private:
  /// A coast, and then the land within it.
  void paint_countries() {
    const double reach = std::min(project_.pitch * 0.62, 58.0);
    for (const auto& [margin, strength] : {std::pair(3.0, 0.6), {0.0, 0.3}}) {
      for (const auto& venue : map_.venues)
        canvas_.oval(project_(venue), reach + margin)
            .fill(mix(parchment, parse_color(venue.color), strength));
    }
  }

  void paint_passages() {
    constexpr std::array dashes{2.0, 8.0};
    std::map<std::string_view, Spot> spots;
    for (const auto& venue : map_.venues) spots[venue.id] = project_(venue);
    for (const auto& passage : map_.passages) {
      if (!spots.contains(passage.from) || !spots.contains(passage.to)) continue;
      const Spot from = spots[passage.from], to = spots[passage.to];
      const Spot bend{(from.x + to.x) / 2 + (to.y - from.y) / 10,
                      (from.y + to.y) / 2 - (to.x - from.x) / 10};
      const bool is_far = std::hypot(to.x - from.x, to.y - from.y) > 2.5 * project_.pitch;
      cairo_set_dash(canvas_.cairo(), dashes.data(), passage.shut ? 2 : 0, 0);
      canvas_.curve(from, bend, to).stroke(sepia.faded(is_far ? 0.4 : 0.8), is_far ? 2 : 3);
    }
    cairo_set_dash(canvas_.cairo(), nullptr, 0, 0);
  }

  void paint_cross(Spot middle, double reach) {
    for (const auto& [color, thickness] : {std::pair(candle, 0.7), {red_ink, 0.42}}) {
      for (const double lean : {-reach, reach})
        canvas_.line({middle.x - lean, middle.y - reach}, {middle.x + lean, middle.y + reach})
            .stroke(color, reach * thickness);
    }
  }

  void paint_venue(const MapVenue& venue) {
    const Spot spot = project_(venue);
    const Color color = shade(parse_color(venue.color), venue.visited ? 0.25 : 0.8);
    const double radius = radius_;
    if (venue.goal) canvas_.oval(spot, radius + 7).fill(gold).stroke(sepia, 1.5);
    if (is_landmark(venue)) {
      canvas_.within(spot, {radius, radius}, 0, [&] {
        canvas_.path(
            venue.landmark == "town"   ? "M-1.2 1.1L-1.2-1.6L-.7-1.6L-.7-1.1L-.25-1.1L-.25-1.6"
                                         "L.25-1.6L.25-1.1L.7-1.1L.7-1.6L1.2-1.6L1.2 1.1Z"
            : venue.landmark == "home" ? "M-1.1 1.1L-1.1-.6L-1.5-.6L0-1.9L1.5-.6L1.1-.6L1.1 1.1Z"
                                       : "M-1.5 1.1L0-2.1L1.5 1.1Z");
        canvas_.fill(gold).stroke(ink, 2 / radius);
      });
    }
    const bool is_legible = radius_ >= 8;
    paint_badge(canvas_, kit_, venue.depth && is_legible ? std::to_string(*venue.depth) : "", color,
                spot, radius_);
    if (venue.unknown_doors > 0) {
      const auto marks = venue.unknown_doors == 1 ? "?" : fmt::format("{}?", venue.unknown_doors);
      paint_badge(canvas_, kit_, is_legible ? marks : "", unknown_purple,
                  {spot.x + radius * 1.15, spot.y - radius * 0.9}, radius_ * 2 / 3 + 1);
    }
    taken_.push_back({spot.x - radius, spot.y - radius * 1.4, radius * 2.7, radius * 2.4});
  }

  static bool is_landmark(const MapVenue& venue) {
    return !venue.landmark.empty() && venue.landmark != "none";
  }

  /// The names that matter most come first, and one that finds no room is left out.
  void name_venues() {
    std::vector<const MapVenue*> venues;
    venues.reserve(map_.venues.size());
    for (const auto& venue : map_.venues) venues.push_back(&venue);
    std::ranges::stable_sort(venues, std::greater(), [&](const MapVenue* venue) {
      return std::tuple(venue->id == map_.here, venue->goal, is_landmark(*venue));
    });
    if (venues[0]->id == map_.here) paint_cross(project_(*venues[0]), std::max(radius_, 12));
    constexpr size_t most_named = 80;
    for (const MapVenue* venue : std::span(venues).first(std::min(venues.size(), most_named)))
      name_venue(*venue);
  }

  /// A long name is broken at the space nearest its middle, to keep close to its venue.
  const Canvas& name_plate(std::string_view name, Color color) {
    constexpr int line_height = 18, widest = 150;
    return kit_.stamp(fmt::format("plate {} {}", hex_of(color), name), [&] {
      std::vector<std::string_view> lines{name};
      const size_t middle = name.size() / 2, before = name.rfind(' ', middle),
                   after = name.find(' ', middle);
      const size_t gap = before != name.npos && middle - before <= after - middle ? before : after;
      if (name.size() > 12 && gap != name.npos) lines = {name.substr(0, gap), name.substr(gap + 1)};
      int width = 0;
      for (const auto line : lines)
        width = std::max(width, kit_.lettering(line, 18, color, widest).width());
      Canvas plate(width + 6, line_height * static_cast<int>(lines.size()) + 4);

      for (double down = 1 + line_height / 2.0; const auto line : lines) {
        plate.put_centred(kit_.lettering(line, 18, color, widest), {plate.width() / 2.0, down});
        down += line_height;
      }
      Canvas outlined(plate.width(), plate.height());
      outlined.outline(plate, {}, parchment, 2.4);
      outlined.put(plate, {});
      return outlined;
    });
  }

  void name_venue(const MapVenue& venue) {
    const bool is_here = venue.id == map_.here;
    const Canvas& name = name_plate(venue.name, is_here ? red_ink : sepia);
    const Spot spot = project_(venue);
    const double width = name.width(), height = name.height(), radius = radius_;
    const double centred = std::clamp(spot.x - width / 2, 12.0, map_width - 12 - width);
    for (const Spot corner : {Spot{centred, spot.y + radius + 5},
                              {centred, spot.y - radius * 1.6 - height - 2},
                              {spot.x + radius * 1.8, spot.y - height / 2},
                              {spot.x - radius - 4 - width, spot.y - height / 2}}) {
      const Box box{corner.x, corner.y, width, height};
      const bool fits = box.y >= map_heading - 4 && box.x >= 12 &&
                        box.x + width <= map_width - 12 &&
                        std::ranges::none_of(taken_, std::bind_front(&Box::overlaps, box));
      if (!fits && !is_here) continue;

      canvas_.put_centred(name, {box.x + width / 2, box.y + height / 2});
      taken_.push_back(box);
      return;
    }
  }

  void paint_legend() {
    constexpr int column_width = (map_width - 48) / legend_columns;
    canvas_.box({24, project_.bottom, map_width - 48.0, 1}).fill(sepia);
    int entry = 0;
    const auto next = [&](std::string_view text) {
      const int row = entry / legend_columns;
      const Spot spot{40.0 + entry++ % legend_columns * column_width,
                      project_.bottom + 24 + row * legend_pitch};
      const Canvas& words = kit_.lettering(text, 19, sepia, column_width - 36);
      canvas_.put_centred(words, {spot.x + 18 + words.width() / 2.0, spot.y});
      return spot;
    };
    paint_cross(next("You are here"), 8);
    paint_badge(canvas_, kit_, "2", parchment, next("Doors from Home"), 10);
    paint_badge(canvas_, kit_, "?", unknown_purple, next("Unknown doors"), 10);
    for (const auto& region : regions_)
      paint_badge(canvas_, kit_, "", shade(parse_color(region.color), 0.25), next(region.name), 10);
  }

  Kit& kit_;
  const MapSketch& map_;
  Projection project_;
  std::span<const MapRegion> regions_;
  int radius_;
  Canvas canvas_;
  std::vector<Box> taken_;
};

}  // namespace

Painting painting_of(Kit& kit, const MapSketch& map) {
  return {Cartographer(kit, map).paint(),
          fmt::format("A map of {} known {}, with a red X where you are.", map.venues.size(),
                      map.venues.size() == 1 ? "venue" : "venues")};
}

}  // namespace labyrinth::paint
