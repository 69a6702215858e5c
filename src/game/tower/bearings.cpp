#include "game/tower/bearings.hpp"

namespace labyrinth::climbing {
namespace {

std::string glimpse_key(const std::string& climber, size_t number) {
  return fmt::format("{}/{}", climber, number);
}

}  // namespace

Memory::Grid& Memory::grid(int number) {
  Grid& grid = grids_.at(static_cast<size_t>(number));
  if (std::exchange(grid.loaded, true)) return grid;
  const auto* glimpse = tx_->find<Glimpse>(glimpse_key(climber_, static_cast<size_t>(number)));
  auto cells =
      BitGrid::from_bytes(plan_->width, plan_->height, glimpse ? glimpse->cells.content : "");
  grid.cells = cells ? std::move(*cells) : BitGrid(plan_->width, plan_->height);
  return grid;
}

const BitGrid& Memory::seen_anywhere() {
  if (!anywhere_) {
    anywhere_.emplace(plan_->width, plan_->height);
    for (int timeline = 1; timeline <= std::ssize(plan_->timelines); ++timeline)
      *anywhere_ |= seen(timeline);
  }
  return *anywhere_;
}

void Memory::see(int timeline, const BitGrid& cells) {
  Grid& known = grid(timeline);
  const int before = known.cells.count();
  known.cells |= cells;
  known.changed |= known.cells.count() != before;
  if (anywhere_) *anywhere_ |= cells;
}

void Memory::see(int timeline, Point cell) {
  BitGrid one(plan_->width, plan_->height);
  one.set(cell);
  see(timeline, one);
}

void Memory::sound_around(Point centre) {
  for (int cell = 0; cell < 9; ++cell) {
    const Point point = centre + Point{cell % 3 - 1, cell / 3 - 1};
    for (int timeline = 1; timeline <= std::ssize(plan_->timelines); ++timeline) {
      if (plan_->at(timeline, point) < Terrain::furniture) continue;
      grid(0).changed |= !sounded().get(point);
      grid(0).cells.set(point);
    }
  }
}

void Memory::save() {
  for (size_t number = 0; number < grids_.size(); ++number) {
    if (std::exchange(grids_.at(number).changed, false))
      tx_->put(Glimpse{glimpse_key(climber_, number), {grids_.at(number).cells.to_bytes()}});
  }
}

void Memory::forget(Transaction& tx, const std::string& climber) {
  for (size_t number = 0; number <= TowerCard::most_timelines; ++number)
    tx.erase<Glimpse>(glimpse_key(climber, number));
  tx.erase<Bearings>(climber);
}

}  // namespace labyrinth::climbing
