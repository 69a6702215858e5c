#include "space/walking.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <unordered_map>
#include <utility>

namespace labyrinth {
namespace {

/// Compared in order, so that looks only ever choose among the shortest walks.
struct WalkCost {
  int steps = 0;
  int diagonals = 0;
  int64_t straying = 0;

  auto operator<=>(const WalkCost&) const = default;
};

/// A*, guided by the cost of the walk over open ground.
class PathSearch {
 public:
  PathSearch(const Voxels& voxels, Cell from, Point to, const std::function<bool(Point)>& may_enter)
      : voxels_(voxels), from_(from), to_(to), may_enter_(may_enter) {}

  std::optional<std::vector<Cell>> run() {
    reach(from_, from_, {});
    while (!frontier_.empty()) {
      const Cell cell = frontier_.top().second;
      frontier_.pop();
      if (cell.point() == to_) return walk_to(cell);
      Visit& visit = visits_.at(key_of(cell));
      if (!std::exchange(visit.expanded, true)) expand(cell, visit.cost);
    }
    return std::nullopt;
  }

 private:
  struct Visit {
    WalkCost cost;
    Cell previous;
    bool expanded = false;
  };
  using Lead = std::pair<WalkCost, Cell>;

  int64_t key_of(Cell cell) const {
    return (int64_t{cell.z} * voxels_.size().y + cell.y) * voxels_.size().x + cell.x;
  }

  void expand(Cell cell, WalkCost cost) {
    const Point line = to_ - from_.point();
    for (const Direction direction : all_directions) {
      const auto next = step(voxels_, cell, direction);
      if (!next || (may_enter_ && !may_enter_(next->point()))) continue;
      const Point offset = offset_of(direction);
      const Point gone = next->point() - from_.point();
      reach(*next, cell,
            {cost.steps + 1, cost.diagonals + std::abs(offset.x * offset.y),
             cost.straying + std::abs(gone.x * line.y - gone.y * line.x)});
    }
  }

  void reach(Cell cell, Cell previous, WalkCost cost) {
    const auto [known, is_new] = visits_.try_emplace(key_of(cell));
    if (!is_new && known->second.cost <= cost) return;
    known->second = {cost, previous};
    const Point left{std::abs(to_.x - cell.x), std::abs(to_.y - cell.y)};
    cost.steps += std::max(left.x, left.y);
    cost.diagonals += std::min(left.x, left.y);
    frontier_.emplace(cost, cell);
  }

  std::vector<Cell> walk_to(Cell cell) const {
    std::vector<Cell> walk;
    for (; cell != from_; cell = visits_.at(key_of(cell)).previous) walk.push_back(cell);
    std::ranges::reverse(walk);
    return walk;
  }

  const Voxels& voxels_;
  Cell from_;
  Point to_;
  const std::function<bool(Point)>& may_enter_;
  std::unordered_map<int64_t, Visit> visits_;
  std::priority_queue<Lead, std::vector<Lead>, std::greater<>> frontier_;
};

bool is_solid(const Voxels& voxels, Point column, int z) {
  return voxels.matter_at({column.x, column.y, z}).solid;
}

}  // namespace

bool can_stand(const Voxels& voxels, Cell feet) {
  const Point column = feet.point();
  return feet.z > 0 && is_solid(voxels, column, feet.z - 1) && !is_solid(voxels, column, feet.z) &&
         !is_solid(voxels, column, feet.z + 1);
}

std::optional<Cell> footing(const Voxels& voxels, Point column) {
  for (Cell feet{column.x, column.y, 1}; feet.z <= voxels.size().z; ++feet.z) {
    if (can_stand(voxels, feet)) return feet;
  }
  return std::nullopt;
}

std::optional<Cell> step(const Voxels& voxels, Cell from, Direction direction) {
  const Point column = from.point() + offset_of(direction);
  if (is_solid(voxels, column, from.z)) {
    const Cell above{column.x, column.y, from.z + highest_climb};
    if (!can_stand(voxels, above) || is_solid(voxels, from.point(), above.z + 1)) return {};
    return above;
  }
  if (is_solid(voxels, column, from.z + 1)) return std::nullopt;
  for (int z = from.z; z >= from.z - deepest_drop; --z) {
    if (is_solid(voxels, column, z - 1)) return Cell{column.x, column.y, z};
  }
  return std::nullopt;
}

std::optional<std::vector<Cell>> find_path(const Voxels& voxels, Cell from, Point to,
                                           const std::function<bool(Point)>& may_enter) {
  if (!voxels.contains(from.point()) || !voxels.contains(to)) return std::nullopt;
  if (from.point() == to) return std::vector<Cell>{};
  // A hopeless goal would otherwise cost a search of the whole place.
  if (!footing(voxels, to) || (may_enter && !may_enter(to))) return std::nullopt;
  return PathSearch(voxels, from, to, may_enter).run();
}

}  // namespace labyrinth
