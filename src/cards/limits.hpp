#pragma once

#include <cstddef>

/// The limits of decks and cards. Lengths of text are in characters.
namespace labyrinth::deck_limits {

inline constexpr size_t files = 20'000;
inline constexpr size_t file_bytes = size_t{16} << 20U;
inline constexpr size_t total_bytes = size_t{128} << 20U;
inline constexpr size_t toml_bytes = size_t{64} << 10U;
inline constexpr int folder_depth = 16;

inline constexpr size_t cards = 100'000;  ///< In all of a world's decks together.
inline constexpr size_t id = 100;
inline constexpr size_t name = 100;
inline constexpr size_t description = 4000;
inline constexpr size_t tags = 32;
inline constexpr size_t word = 60;  ///< A tag or an icon's name.

inline constexpr size_t diagnostics = 100;  ///< Of each severity.

}  // namespace labyrinth::deck_limits
