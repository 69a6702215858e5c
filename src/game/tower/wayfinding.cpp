#include "game/tower/wayfinding.hpp"

#include <algorithm>
#include <queue>

#include "base/lists.hpp"
#include "game/tower/watch.hpp"

namespace labyrinth::climbing {
namespace {

// In tenths of a step. A diagonal is a little dearer, which keeps routes straight.
constexpr int straight_cost = 10;
constexpr int diagonal_cost = 11;
constexpr int wading_cost = 15;
constexpr int timely_shift_cost = 80;
constexpr int blind_shift_cost = 110;
constexpr int foe_cost = 400;
constexpr int beside_foe_cost = 60;

bool is_firm(Terrain terrain) {
  return is_open(terrain) && terrain != Terrain::embers;
}

class RouteSearch {
 public:
  RouteSearch(Ascent& ascent, Reach reach)
      : ascent_(ascent),
        reach_(reach),
        width_(ascent.plan().width),
        area_(width_ * ascent.plan().height),
        visits_(static_cast<size_t>(area_ * ascent.timelines())) {
    for (const Fighter* each : ascent.in_view()) {
      if (ascent.are_foes(*each, ascent.hero())) foes_.push_back(each->point());
    }
  }

  std::optional<std::vector<Footfall>> run(const std::function<bool(const Footfall&)>& is_goal) {
    start_ = {ascent_.hero().point(), ascent_.climber.timeline};
    offer(start_, 1, index_of(start_));
    while (!queue_.empty()) {
      const auto [cost, index] = queue_.top();
      queue_.pop();
      if (cost > visit(index).cost) continue;
      const Footfall cell = cell_at(index);
      if (is_goal(cell)) return trace(index);
      spread(cell, cost, index);
    }
    return {};
  }

 private:
  struct Visit {
    int cost = 0;  ///< 0 until it is reached.
    int from = 0;
  };

  int index_of(const Footfall& cell) const {
    return (cell.timeline - 1) * area_ + cell.y * width_ + cell.x;
  }
  Footfall cell_at(int index) const {
    return {{index % width_, index % area_ / width_}, index / area_ + 1};
  }
  Visit& visit(int index) { return visits_[static_cast<size_t>(index)]; }

  void offer(const Footfall& cell, int cost, int from) {
    Visit& known = visit(index_of(cell));
    if (known.cost != 0 && known.cost <= cost) return;
    known = {cost, from};
    queue_.emplace(cost, index_of(cell));
  }

  int danger_at(const Footfall& cell) {
    int cost = 0;
    if (ascent_.plan().at(cell.timeline, cell) == Terrain::water &&
        ascent_.memory().seen(cell.timeline).get(cell))
      cost += wading_cost;
    if (cell.timeline != start_.timeline) return cost;
    for (const Point foe : foes_) {
      const int range = distance(foe, cell);
      cost += range == 0 ? foe_cost : range == 1 ? beside_foe_cost : 0;
    }
    return cost;
  }

  void spread(const Footfall& cell, int cost, int index) {
    bool obstructed = false;
    for (const Direction direction : all_directions) {
      const Point offset = offset_of(direction);
      const Footfall next{cell + offset, cell.timeline};
      if (seems_open(ascent_, next, reach_)) {
        offer(next,
              cost + (offset.x != 0 && offset.y != 0 ? diagonal_cost : straight_cost) +
                  danger_at(next),
              index);
      } else {
        obstructed |= is_obstacle(ascent_.plan().at(cell.timeline, next)) &&
                      ascent_.memory().is_sure(cell.timeline, next);
      }
    }
    if (reach_ == Reach::this_timeline) return;
    const int shifted = cost + (obstructed ? timely_shift_cost : blind_shift_cost);
    for (int timeline = 1; timeline <= ascent_.timelines(); ++timeline) {
      const Footfall next{cell, timeline};
      const int known = visit(index_of(next)).cost;
      if ((known == 0 || known > shifted) && seems_open(ascent_, next, reach_))
        offer(next, shifted, index);
    }
  }

  std::vector<Footfall> trace(int index) {
    std::vector<Footfall> route;
    for (; index != index_of(start_); index = visit(index).from) route.push_back(cell_at(index));
    std::ranges::reverse(route);
    return route;
  }

  Ascent& ascent_;
  Reach reach_;
  int width_;
  int area_;
  Footfall start_;
  std::vector<Point> foes_;
  std::vector<Visit> visits_;
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue_;
};

}  // namespace

bool seems_open(Ascent& ascent, const Footfall& cell, Reach reach) {
  Memory& memory = ascent.memory();
  if (!memory.seen_anywhere().get(cell)) return false;
  const Terrain terrain = ascent.plan().at(cell.timeline, cell);
  if (terrain <= Terrain::wall) return false;
  if (memory.seen(cell.timeline).get(cell))
    return cell.timeline == ascent.climber.timeline ? ascent.ground.safe.get(cell)
                                                    : is_firm(terrain);
  if (memory.sounded().get(cell)) return is_open(terrain);
  if (reach == Reach::long_shots) return true;
  // Furniture and embers mostly stand in every timeline.
  for (int other = 1; other <= ascent.timelines(); ++other) {
    if (!memory.seen(other).get(cell)) continue;
    const Terrain seen = ascent.plan().at(other, cell);
    if (is_firm(seen) || is_obstacle(seen)) return true;
  }
  return false;
}

std::optional<std::vector<Footfall>> find_route(
    Ascent& ascent, Reach reach, const std::function<bool(const Footfall&)>& is_goal) {
  return RouteSearch(ascent, reach).run(is_goal);
}

}  // namespace labyrinth::climbing
