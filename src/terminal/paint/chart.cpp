#include "terminal/paint/chart.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace labyrinth::terminal {
namespace {

/// Where each venue stands along one axis, at between `closest` and `widest` cells to the unit.
std::vector<int> spread(const WorldChart& chart, double ChartVenue::* axis, size_t chosen,
                        int first, int span, double closest, double widest) {
  const auto [low, high] = std::ranges::minmax_element(chart.venues, {}, axis);
  const double extent = std::max((*high).*axis - (*low).*axis, 0.01);
  const double scale = std::clamp((span - 1) / extent, closest, widest);
  const double half = (span - 1) / scale / 2;
  const double from = (*low).*axis + half;
  const double to = (*high).*axis - half;
  const double centre =
      from < to ? std::clamp(chart.venues[chosen].*axis, from, to) : (from + to) / 2;
  std::vector<int> places;
  places.reserve(chart.venues.size());
  for (const auto& venue : chart.venues) {
    const double offset = std::clamp((venue.*axis - centre + half) * scale, -2000.0, 2000.0);
    places.push_back(first + static_cast<int>(std::lround(offset)));
  }
  return places;
}

void paint_passage(Canvas& canvas, Area area, Point from, Point to, Style style) {
  const int steps = std::max(std::abs(to.x - from.x) / 2, std::abs(to.y - from.y));
  for (int step = 1; step < steps; ++step) {
    const auto along = [&](int a, int b) {
      return a + static_cast<int>(std::lround(1.0 * (b - a) * step / steps));
    };
    const Point point{along(from.x, to.x), along(from.y, to.y)};
    if (area.holds(point)) canvas.write({point.x, point.y, 1, 1}, "·", style);
  }
}

Span sign_of(const WorldChart& chart, const ChartVenue& venue) {
  if (venue.id == chart.here) return {"X", theme::danger};
  if (venue.goal) return {"!", theme::key};
  const bool is_landmark = !venue.landmark.empty() && venue.landmark != "none";
  return {is_landmark               ? "◆"
          : venue.unknown_doors > 0 ? "?"
                                    : "●",
          theme::strong.in(legible(color_from(venue.color, theme::violet)))};
}

/// Beside its sign, wherever there is room.
void paint_name(Canvas& canvas, Area area, Point sign, const Span& name, std::set<Point>& taken) {
  const int width = width_of(name.text);
  for (const Point start : {sign + Point{2, 0}, sign - Point{width + 1, 0},
                            sign - Point{width / 2, 1}, sign - Point{width / 2, -1}}) {
    bool is_free = area.holds(start) && start.x + width <= area.right();
    for (int x = -1; x <= width; ++x) is_free &= !taken.contains(start + Point{x, 0});
    if (!is_free) continue;
    for (int x = 0; x < width; ++x) taken.insert(start + Point{x, 0});
    canvas.write({start.x, start.y, width, 1}, {name});
    return;
  }
}

}  // namespace

void paint_chart(Canvas& canvas, Area area, const WorldChart& chart, size_t chosen) {
  const auto& venues = chart.venues;
  const auto xs = spread(chart, &ChartVenue::x, chosen, area.x + 6, area.width - 12, 8, 22);
  const auto ys = spread(chart, &ChartVenue::y, chosen, area.y + 1, area.height - 2, 2, 6);
  std::map<std::string, Point> signs;
  std::set<Point> taken;
  for (size_t at = 0; at < venues.size(); ++at) {
    Point sign{xs[at], ys[at]};
    while (!taken.insert(sign).second) sign.x += 2;
    signs[venues[at].id] = sign;
  }
  for (const bool lit : {false, true}) {
    for (const auto& [from, to] : chart.passages) {
      if (lit == (from == venues[chosen].id || to == venues[chosen].id) && signs.contains(from) &&
          signs.contains(to))
        paint_passage(canvas, area, signs[from], signs[to], lit ? theme::key : theme::rule);
    }
  }
  // The chosen venue comes first, so that its name is sure of a place.
  for (size_t turn = 0; turn < venues.size(); ++turn) {
    const size_t at = turn == 0 ? chosen : turn - (turn <= chosen);
    const Point sign = signs[venues[at].id];
    if (!area.holds(sign)) continue;
    const Span mark = sign_of(chart, venues[at]);
    canvas.write({sign.x, sign.y, 1, 1}, {mark});
    canvas.add_target({sign.x - 1, sign.y, 3, 1}, {"@venue", static_cast<int>(at)});
    const Style style =
        at == chosen ? theme::chosen : theme::text.in(blend(mark.style.ink, theme::text.ink, 0.5));
    paint_name(canvas, area, sign, {fit(venues[at].name, 26), style}, taken);
    if (at == chosen) canvas.cursor = sign;
  }
}

size_t venue_towards(const WorldChart& chart, size_t from, Direction direction) {
  const Point way = offset_of(direction);
  size_t best = from;
  double least = std::numeric_limits<double>::max();
  for (size_t at = 0; at < chart.venues.size(); ++at) {
    const double dx = chart.venues[at].x - chart.venues[from].x;
    const double dy = chart.venues[at].y - chart.venues[from].y;
    const double ahead = dx * way.x + dy * way.y;
    const double cost = ahead + 2 * std::abs(dx * way.y - dy * way.x);
    if (ahead > 0 && cost < least) {
      least = cost;
      best = at;
    }
  }
  return best;
}

}  // namespace labyrinth::terminal
