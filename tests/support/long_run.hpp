#pragma once

#include <cstdlib>

namespace labyrinth {

/// Whether tests run at their full size, as in `./check long`.
inline bool is_long_run() {
  return std::getenv("LABYRINTH_LONG") != nullptr;
}

}  // namespace labyrinth
