#pragma once

#include <cstdint>
#include <string>

namespace labyrinth::paint {

/// Each channel is from 0 to 1.
struct Color {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;

  constexpr Color faded(double to) const { return {red, green, blue, to}; }
};

constexpr Color rgb(uint32_t hex) {
  return {(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0};
}

inline constexpr Color ink = rgb(0x0c0a22);
inline constexpr Color night = rgb(0x15122e);
inline constexpr Color candle = rgb(0xffeecc);
inline constexpr Color gold = rgb(0xffc468);
inline constexpr Color slate = rgb(0x807a92);
inline constexpr Color unknown_purple = rgb(0xc4b4ff);
inline constexpr Color danger = rgb(0xf0504a);

/// Reads `#rrggbb`.
Color parse_color(std::string_view text, Color fallback = slate);
std::string hex_of(Color color);

Color mix(Color from, Color to, double share);

/// Lighter towards candlelight or, if `amount` is negative, darker towards indigo.
Color shade(Color color, double amount);

}  // namespace labyrinth::paint
