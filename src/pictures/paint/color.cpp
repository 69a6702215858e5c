#include "pictures/paint/color.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace labyrinth::paint {

Color parse_color(std::string_view text, Color fallback) {
  if (text.size() != 7 || text[0] != '#') return fallback;
  uint32_t hex = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data() + 1, end, hex, 16).ptr == end ? rgb(hex) : fallback;
}

std::string hex_of(Color color) {
  const auto byte = [](double channel) { return std::lround(channel * 255); };
  return fmt::format("#{:06x}", byte(color.red) << 16 | byte(color.green) << 8 | byte(color.blue));
}

Color mix(Color from, Color to, double share) {
  return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
          std::lerp(from.blue, to.blue, share), from.alpha};
}

Color shade(Color color, double amount) {
  return amount > 0 ? mix(color, candle, amount) : mix(color, ink, -amount);
}

}  // namespace labyrinth::paint
