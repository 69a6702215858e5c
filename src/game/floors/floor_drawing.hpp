#pragma once

#include "game/floors/floor_plan.hpp"

/// Whole floors as their writers see them. None of this is for a climber's eyes.
namespace labyrinth {

/// The floor that `labyrinth floor` shows for a seed.
FloorPlan sample_floor(const Catalogue& cards, const TowerCard& tower, const FloorAddress& address,
                       uint64_t seed);

/// On one line. In its rows `#` is whatever cannot be entered.
std::string floor_json(const FloorPlan& plan);

struct DrawingStyle {
  int columns = 132;  ///< Timelines stand side by side as far as they fit.
  bool colored = false;
};

std::string draw_floor(const Catalogue& cards, const TowerCard& tower, const FloorAddress& address,
                       const FloorPlan& plan, const DrawingStyle& style);

}  // namespace labyrinth
