#pragma once

#include "space/geometry.hpp"

namespace labyrinth {

/// As the crow flies, where `distance` counts steps.
constexpr int squared_length(Point offset) {
  return offset.x * offset.x + offset.y * offset.y;
}

}  // namespace labyrinth
