#include "game/doors/thresholds.hpp"

#include <algorithm>

#include "game/agents/movement.hpp"
#include "game/doors/rifts.hpp"
#include "game/doors/travel.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

/// Whether the cells around this one form a single unbroken arc, so that no way depends on it.
bool can_be_walked_round(const Place& place, const Voxels& voxels, Cell cell) {
  std::array<bool, all_directions.size()> open{};
  for (size_t turn = 0; turn < open.size(); ++turn) {
    const auto to = step(voxels, cell, all_directions.at(turn));
    if (to && place.door_at(to->point())) return false;
    open.at(turn) = to.has_value();
  }
  int arcs = 0;
  for (size_t turn = 0; turn < open.size(); ++turn)
    arcs += open.at(turn) && !open.at((turn + 1) % open.size());
  return arcs <= 1;
}

/// Far from the other doors and, since a door is drawn standing, best with a wall behind it.
std::vector<Point> spare_thresholds(const Place& place, const Voxels& voxels, size_t wanted) {
  constexpr size_t cells_tried = 60;
  constexpr int worth_of_a_wall = 3;
  auto cells = cells_out_of_the_way(place, voxels, cells_tried);
  auto taken = place.doors;
  taken.push_back(place.arrival);
  const auto fitness = [&](Point point) {
    int nearest = std::numeric_limits<int>::max();
    for (const Point other : taken) nearest = std::min(nearest, distance(point, other));
    const bool backed = !step(voxels, *footing(voxels, point), Direction::north);
    return nearest + (backed && nearest > 1 ? worth_of_a_wall : 0);
  };
  std::vector<Point> chosen;
  while (chosen.size() < wanted) {
    chosen.push_back(cells.empty() ? place.arrival : std::ranges::max(cells, {}, fitness));
    taken.push_back(chosen.back());
    std::erase(cells, chosen.back());
  }
  return chosen;
}

void bump_threshold(Transaction& tx, Bumping& bumping) {
  if (bumping.answer || !bumping.agent.elsewhere.empty()) return;
  const auto [doors, rifts] = thresholds_of(tx, bumping.agent);
  if (const auto door = std::ranges::find(doors, bumping.point); door != doors.end()) {
    bumping.answer = walk_into_door(tx, bumping.agent, static_cast<size_t>(door - doors.begin()));
  } else if (const auto rift = std::ranges::find(rifts, bumping.point); rift != rifts.end()) {
    auto veto = hindrance(tx, bumping.agent, Effort::travel);
    bumping.answer =
        veto ? refuse(std::move(*veto))
             : cross_rift(tx, bumping.agent, {static_cast<int>(rift - rifts.begin()) + 1});
  }
}

}  // namespace

std::vector<Point> cells_out_of_the_way(const Place& place, const Voxels& voxels, size_t limit) {
  std::vector<Point> points;
  for (const Cell cell : standing_room(place, voxels, place.arrival, limit)) {
    if (cell.point() != place.arrival && can_be_walked_round(place, voxels, cell))
      points.push_back(cell.point());
  }
  return points;
}

Thresholds thresholds_of(Transaction& tx, const Agent& agent) {
  const auto& place = tx.get<Place>(agent.place);
  const size_t doors = doors_of(tx.cards(), tx.get<Chart>(agent.id), agent.venue).size();
  const size_t rifts = rifts_in(tx, agent.venue).size();
  Thresholds thresholds{place.doors};
  thresholds.doors.resize(std::min(doors, place.doors.size()));
  const size_t spare = doors - thresholds.doors.size() + rifts;
  if (spare == 0) return thresholds;
  // Rifts first, so that they hang in the same place for everyone.
  for (const Point point : spare_thresholds(place, voxels_of(tx, place.id), spare))
    (thresholds.rifts.size() < rifts ? thresholds.rifts : thresholds.doors).push_back(point);
  return thresholds;
}

void add_thresholds(Rulebook& rulebook) {
  rulebook.listen(bump_threshold);
}

}  // namespace labyrinth
