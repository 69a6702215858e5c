#pragma once

#include <deque>

#include "game/floors/floor_plan.hpp"

namespace labyrinth {

/// The fewest shifts from the start to each cell in each timeline. It shares no code with the
/// generator, and searches the cells one by one as a climber would walk them.
class Solution {
 public:
  static constexpr int never = 1000;

  template <class CanEnter>
  Solution(const FloorPlan& plan, CanEnter can_enter)
      : width_(plan.width),
        area_(plan.width * plan.height),
        states_(area_ * static_cast<int>(plan.timelines.size())),
        shifts_(static_cast<size_t>(states_), never) {
    std::string by_tile;
    for (const auto& tile : plan.palette) by_tile += can_enter(tile.terrain) ? '.' : '#';
    std::string cells;
    for (const auto& timeline : plan.timelines) cells += timeline.content;
    const char* marks = by_tile.data();
    for (char& cell : std::span(cells)) cell = marks[static_cast<uint8_t>(cell)];
    search(cells.data(), plan.start.y * width_ + plan.start.x);
  }

  /// Timeline 0 is whichever is best.
  int shifts_to(Point point, int timeline = 0) const {
    int fewest = never;
    for (int state = point.y * width_ + point.x; state < states_; state += area_) {
      if (timeline == 0 || state / area_ + 1 == timeline)
        fewest = std::min(fewest, shifts_[static_cast<size_t>(state)]);
    }
    return fewest;
  }

 private:
  /// A floor's rim is never open, so no step leaves it.
  void search(const char* cells, int start) {
    int* shifts = shifts_.data();
    std::deque<int> queue;
    const auto visit = [&](int state, int count, bool by_shift) {
      if (cells[state] == '#' || shifts[state] <= count) return;
      shifts[state] = count;
      by_shift ? queue.push_back(state) : queue.push_front(state);
    };
    visit(start, 0, false);
    while (!queue.empty()) {
      const int state = queue.front();
      queue.pop_front();
      for (int near = 0; near < 9; ++near)
        visit(state + (near / 3 - 1) * width_ + near % 3 - 1, shifts[state], false);
      for (int other = state % area_; other < states_; other += area_)
        visit(other, shifts[state] + 1, true);
    }
  }

  int width_;
  int area_;
  int states_;
  std::vector<int> shifts_;
};

}  // namespace labyrinth
