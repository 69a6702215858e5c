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

/// Most of a floor is alike in all its timelines, so shifts are tried only where they differ, and a
/// cell is not entered again at more than the price of a shift.
class RouteSearch {
 public:
  RouteSearch(Ascent& ascent, Reach reach, std::span<const Footfall> lures)
      : ascent_(ascent),
        reach_(reach),
        lures_(lures),
        width_(ascent.plan().width),
        area_(width_ * ascent.plan().height),
        columns_(static_cast<size_t>(area_)),
        visits_(static_cast<size_t>(area_ * ascent.timelines())) {
    for (const Fighter* each : ascent.in_view()) {
      if (ascent.are_foes(*each, ascent.hero()))
        foes_.push_back({each->point(), ascent.climber.timeline});
    }
    if (!foes_.empty()) recall_foes_elsewhen();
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

  /// A cell in all its timelines.
  struct Column {
    int cheapest = 0;
    uint16_t open = 0;  ///< A bit for each timeline, and the lowest once they are known.
  };

  /// Those seen near by in other timelines are where they were left. Forgetting them would mean
  /// shifting for ever between two that stand in the same doorway.
  void recall_foes_elsewhen() {
    for (const int mark : ascent_.bearings().noticed) {
      const int timeline = mark % 10;
      const auto* fray = ascent_.tx.find<Fray>(ascent_.key_of(timeline));
      if (!fray || timeline == ascent_.climber.timeline) continue;
      const auto seen = std::ranges::find(fray->creatures, mark / 10, &Actor::id);
      if (seen != fray->creatures.end() && ascent_.lit.get(seen->point()) && !seen->is_ally())
        foes_.push_back({seen->point(), timeline});
    }
  }

  int index_of(const Footfall& cell) const {
    return (cell.timeline - 1) * area_ + cell.y * width_ + cell.x;
  }
  Footfall cell_at(int index) const {
    return {{index % width_, index % area_ / width_}, index / area_ + 1};
  }
  Visit& visit(int index) { return visits_[static_cast<size_t>(index)]; }
  Column& column(Point point) { return columns_[static_cast<size_t>(index_of({point, 1}))]; }

  unsigned timelines_open(Point point) {
    if (!ascent_.plan().contains(point)) return 0;
    uint16_t& open = column(point).open;
    if (open != 0) return open & ~1U;
    open = 1;
    for (int timeline = 1; timeline <= ascent_.timelines(); ++timeline) {
      const bool wanted = reach_ != Reach::this_timeline || timeline == start_.timeline;
      if (wanted && seems_open(ascent_, {point, timeline}, reach_)) open |= 1U << timeline;
    }
    return open & ~1U;
  }

  void offer(const Footfall& cell, int cost, int from) {
    Visit& known = visit(index_of(cell));
    if (known.cost != 0 && known.cost <= cost) return;
    known = {cost, from};
    int& cheapest = column(cell).cheapest;
    if (cheapest == 0 || cost < cheapest) cheapest = cost;
    queue_.emplace(cost, index_of(cell));
  }

  int danger_at(const Footfall& cell) {
    int cost = 0;
    if (ascent_.memory().seen(cell.timeline).get(cell)) {
      const Terrain terrain = ascent_.plan().at(cell.timeline, cell);
      cost += terrain == Terrain::water ? wading_cost : terrain == Terrain::embers ? foe_cost : 0;
    }
    for (const Footfall& foe : foes_) {
      if (foe.timeline != cell.timeline) continue;
      const int range = distance(foe, cell);
      cost += range == 0 ? foe_cost : range == 1 ? beside_foe_cost : 0;
    }
    return cost;
  }

  void step_to(const Footfall& next, int cost, int from) {
    const int cheapest = column(next).cheapest;
    const int known = visit(index_of(next)).cost;
    if ((cheapest == 0 || cost < cheapest + timely_shift_cost) && (known == 0 || cost < known))
      offer(next, cost + danger_at(next), from);
  }

  void spread(const Footfall& cell, int cost, int index) {
    const unsigned present = 1U << cell.timeline;
    unsigned onward = 0;  // Timelines in which a way is open that is closed in this one.
    for (const Direction direction : all_directions) {
      const Point offset = offset_of(direction);
      const unsigned open = timelines_open(cell + offset);
      if (!(open & present)) {
        onward |= open;
        continue;
      }
      step_to({cell + offset, cell.timeline},
              cost + (offset.x != 0 && offset.y != 0 ? diagonal_cost : straight_cost), index);
    }
    for (const Footfall& lure : lures_) {
      if (Point(lure) == Point(cell)) onward |= 1U << lure.timeline;
    }
    const bool cornered =
        std::ranges::any_of(foes_, [&](Point foe) { return distance(foe, cell) <= 2; });
    const unsigned worth_trying = timelines_open(cell) & (cornered ? ~0U : onward);
    for (int timeline = 1; worth_trying >> timeline != 0; ++timeline) {
      if (worth_trying >> timeline & 1U)
        offer({cell, timeline},
              cost + (onward >> timeline & 1U ? timely_shift_cost : blind_shift_cost), index);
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
  std::span<const Footfall> lures_;
  int width_;
  int area_;
  std::vector<Column> columns_;
  Footfall start_;
  std::vector<Footfall> foes_;
  std::vector<Visit> visits_;
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue_;
};

}  // namespace

bool seems_open(Ascent& ascent, const Footfall& cell, Reach reach) {
  Memory& memory = ascent.memory();
  if (!memory.seen_anywhere().get(cell)) return reach >= Reach::unexplored;
  const Terrain terrain = ascent.plan().at(cell.timeline, cell);
  if (terrain <= Terrain::wall) return false;
  // Someone thrown into a ring of embers must still be able to leave it.
  if (reach == Reach::long_shots && terrain == Terrain::embers) return true;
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

std::optional<std::vector<Footfall>> find_route(Ascent& ascent, Reach reach,
                                                const std::function<bool(const Footfall&)>& is_goal,
                                                std::span<const Footfall> lures) {
  return RouteSearch(ascent, reach, lures).run(is_goal);
}

}  // namespace labyrinth::climbing
