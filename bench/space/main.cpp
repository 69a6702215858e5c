// Times sight and distance maps beside libtcod on the same map, and fails if a target is missed.

#include <fmt/core.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>

#include "base/dice.hpp"
#include "space/distance_map.hpp"
#include "space/sight.hpp"

namespace labyrinth {
namespace {

constexpr int side = 100;
constexpr double percent_walls = 30;
constexpr int sight_radius = 12;
constexpr int rounds = 9;

using Work = std::function<void(Point)>;

double microseconds_each(std::span<const Point> points, const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  for (const Point point : points) work(point);
  const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
  return taken.count() / static_cast<double>(points.size());
}

/// The two take turns and each keeps its best round, so that other load favours neither.
bool race(std::string_view name, double target, std::span<const Point> points, const Work& ours,
          const Work& theirs) {
  double our_best = std::numeric_limits<double>::max();
  double their_best = our_best;
  for (int round = 0; round < rounds; ++round) {
    our_best = std::min(our_best, microseconds_each(points, ours));
    their_best = std::min(their_best, microseconds_each(points, theirs));
  }
  const double ratio = their_best / our_best;
  fmt::print("{:<13} {:7.2f} µs, libtcod {:7.2f} µs: {:.1f} times as fast (target {})\n", name,
             our_best, their_best, ratio, target);
  return ratio >= target;
}

int run() {
  Dice dice = Dice::seeded("space benchmark");
  BitGrid opaque(side, side);
  BitGrid walkable(side, side);
  const std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)> map(TCOD_map_new(side, side),
                                                           TCOD_map_delete);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const bool clear = !dice.chance(percent_walls);
      (clear ? walkable : opaque).set({x, y});
      TCOD_map_set_properties(map.get(), x, y, clear, clear);
    }
  }
  // Many places in no order, so that the processor cannot learn the branches.
  std::vector<Point> places = walkable.points();
  dice.shuffle(places);

  BitGrid seen;
  const bool sight_holds = race(
      "sight", 5, places, [&](Point from) { sight(opaque, from, sight_radius, seen); },
      [&](Point from) {
        TCOD_map_compute_fov(map.get(), from.x, from.y, sight_radius, true,
                             FOV_SYMMETRIC_SHADOWCAST);
      });

  DistanceMap distances;
  const std::unique_ptr<TCOD_Dijkstra, void (*)(TCOD_Dijkstra*)> dijkstra(
      TCOD_dijkstra_new(map.get(), 1), TCOD_dijkstra_delete);
  const bool distances_hold = race(
      "distance map", 3, std::span(places).first(100),
      [&](Point from) { distances.measure(walkable, {&from, 1}); },
      [&](Point from) { TCOD_dijkstra_compute(dijkstra.get(), from.x, from.y); });
  return sight_holds && distances_hold ? 0 : 1;
}

}  // namespace
}  // namespace labyrinth

int main() {
  return labyrinth::run();
}
