#pragma once

#include "base/reflect.hpp"

namespace labyrinth {

/// Whether two objects of `type` would be written the same.
bool same(const Type& type, const void* a, const void* b);

}  // namespace labyrinth
