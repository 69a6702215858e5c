#pragma once

#include <string_view>

namespace labyrinth {

/// For tables in memory only: it is neither secret nor the same in every release.
size_t quick_hash(std::string_view text, size_t seed = 0);

struct TextHash {
  using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard's name.
  using is_avalanching = void;  // NOLINT(readability-identifier-naming): Boost's name.

  size_t operator()(std::string_view text) const { return quick_hash(text); }
};

}  // namespace labyrinth
