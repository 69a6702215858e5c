#pragma once

#include <string>
#include <vector>

#include "base/dice.hpp"
#include "space/bit_grid.hpp"

namespace labyrinth {

using Drawing = std::vector<std::string>;

inline BitGrid grid_of(const Drawing& drawing, char mark) {
  BitGrid grid(static_cast<int>(drawing[0].size()), static_cast<int>(drawing.size()));
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) grid.set({x, y}, drawing[y][x] == mark);
  }
  return grid;
}

inline BitGrid random_grid(Dice& dice, int width, int height, double percent_set) {
  BitGrid grid(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) grid.set({x, y}, dice.chance(percent_set));
  }
  return grid;
}

inline Point random_point(Dice& dice, const BitGrid& grid) {
  return {dice.below(grid.width()), dice.below(grid.height())};
}

}  // namespace labyrinth
