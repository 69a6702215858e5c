#pragma once

#include <cstdint>
#include <string_view>

namespace labyrinth::terminal {

struct Color {
  uint32_t rgb = 0;

  bool operator==(const Color&) const = default;
};

/// Reads `#rrggbb` or `#rgb`.
Color color_from(std::string_view text, Color otherwise);

/// `from` at 0, and `to` at 1.
Color blend(Color from, Color to, double share);

/// Paled, if need be, until it can be read on a dark ground.
Color legible(Color color);

/// The nearest of xterm's 256, but for the first 16, which people change.
int nearest_of_256(Color color);

/// Among the 256, the next lighter shade of its nearest.
Color shade_lighter(Color color);

/// The ANSI colour of the same hue, from 0 to 7, plus 8 if it is bright.
int nearest_of_16(Color color);

struct Style {
  Color ink{0xd0d0d0};
  Color paper{0x080808};
  bool bold = false;
  bool faint = false;   ///< Dim, where colour cannot say so.
  bool marked = false;  ///< Its paper means something, so without colour it is reversed.

  bool operator==(const Style&) const = default;

  constexpr Style in(Color other) const { return {other, paper, bold, faint, marked}; }
  constexpr Style on(Color other) const { return {ink, other, bold, faint, marked}; }
};

/// Lamplight on a dark page. Each is one of the 256, so that it looks the same everywhere.
namespace theme {

inline constexpr Color night{0x080808};
inline constexpr Color panel{0x1c1c1c};
inline constexpr Color trough{0x303030};
inline constexpr Color white{0xffffff};
inline constexpr Color gold{0xffd787};
inline constexpr Color violet{0xaf87ff};
inline constexpr Color sky{0x87d7ff};
inline constexpr Color green{0x87d787};
inline constexpr Color amber{0xffaf5f};
inline constexpr Color red{0xff5f5f};
inline constexpr Color blood{0x870000};

inline constexpr Style text{};
inline constexpr Style strong{.ink = white, .bold = true};
inline constexpr Style quiet{.ink = {0x949494}, .faint = true};
inline constexpr Style rule{.ink = {0x5f5f87}, .faint = true};
inline constexpr Style heading{.ink = gold, .bold = true};
inline constexpr Style key{.ink = gold, .bold = true};
inline constexpr Style label{.ink = violet};
inline constexpr Style warning{.ink = amber};
inline constexpr Style danger{.ink = red, .bold = true};
inline constexpr Style chosen{.ink = night, .paper = gold, .marked = true};

}  // namespace theme

}  // namespace labyrinth::terminal
