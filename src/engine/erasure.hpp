#pragma once

#include <algorithm>

#include "engine/store.hpp"

namespace labyrinth {

/// A record of this kind, keyed by an account, is written once that account has been erased. The
/// store must then keep no trace of what it has overwritten.
inline constexpr std::string_view erased_kind = "erased";

/// The same, from when the erasure is promised until it is done.
inline constexpr std::string_view erasing_kind = "erasing";

inline bool completes_an_erasure(const Batch& batch) {
  return std::ranges::find(batch.writes, erased_kind, &RecordWrite::kind) != batch.writes.end();
}

}  // namespace labyrinth
