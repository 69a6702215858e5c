#pragma once

#include <functional>

#include "engine/store.hpp"

namespace labyrinth {

/// Gives a new world its contents, a batch at a time. If it throws, no world is made.
using StoreFiller = std::function<void(const std::function<void(const Batch&)>& add)>;

}  // namespace labyrinth
