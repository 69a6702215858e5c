#include "terminal/paint/color.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace labyrinth::terminal {
namespace {

using Channels = std::array<int, 3>;

constexpr std::array levels{0, 95, 135, 175, 215, 255};
constexpr int first_grey = 232;

Channels channels_of(Color color) {
  const auto rgb = static_cast<int>(color.rgb);
  return {rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255};
}

int lightness(const Channels& color) {
  return (3 * color[0] + 6 * color[1] + color[2]) / 10;
}

int difference(const Channels& a, const Channels& b) {
  const auto square = [&](size_t at) { return (a[at] - b[at]) * (a[at] - b[at]); };
  return 3 * square(0) + 4 * square(1) + 2 * square(2);
}

}  // namespace

Color color_from(std::string_view text, Color otherwise) {
  if (!text.starts_with('#') || (text.size() != 7 && text.size() != 4)) return otherwise;
  uint32_t rgb = 0;
  if (std::from_chars(text.begin() + 1, text.end(), rgb, 16).ptr != text.end()) return otherwise;
  if (text.size() == 4) rgb = ((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | (rgb & 0xf)) * 17;
  return {rgb};
}

Color blend(Color from, Color to, double share) {
  const Channels a = channels_of(from);
  const Channels b = channels_of(to);
  uint32_t rgb = 0;
  for (size_t at = 0; at < a.size(); ++at)
    rgb = rgb << 8 | static_cast<uint32_t>(std::lround(a[at] + (b[at] - a[at]) * share));
  return {rgb};
}

Color legible(Color color) {
  constexpr int darkest = 125;
  const int light = lightness(channels_of(color));
  return light >= darkest ? color : blend(color, theme::white, (darkest - light) / (255.0 - light));
}

int nearest_of_256(Color color) {
  const Channels wanted = channels_of(color);
  Channels in_cube{};
  int index = 0;
  for (size_t at = 0; at < wanted.size(); ++at) {
    const int step = wanted[at] < 48 ? 0 : std::max(1, (wanted[at] - 35) / 40);
    in_cube[at] = levels[static_cast<size_t>(step)];
    index = index * 6 + step;
  }
  const int shade = std::clamp((lightness(wanted) - 3) / 10, 0, 23);
  const int grey = 8 + 10 * shade;
  // Greys are so much closer together that, unfavoured, most muted colours would be lost to them.
  return difference(wanted, in_cube) <= 2 * difference(wanted, {grey, grey, grey})
             ? 16 + index
             : first_grey + shade;
}

Color shade_lighter(Color color) {
  const int index = nearest_of_256(color);
  if (index >= first_grey)
    return {0x010101U * static_cast<uint32_t>(std::min(255, 28 + 10 * (index - first_grey)))};
  uint32_t rgb = 0;
  for (const int place : {36, 6, 1}) {
    const int step = (index - 16) / place % 6;
    rgb = rgb << 8 |
          static_cast<uint32_t>(step == 0 ? 0 : levels[static_cast<size_t>(std::min(step + 1, 5))]);
  }
  return {rgb};
}

int nearest_of_16(Color color) {
  const Channels wanted = channels_of(color);
  const auto [least, most] = std::ranges::minmax(wanted);
  if (most - least < 45) return most < 40 ? 0 : most < 130 ? 8 : most < 235 ? 7 : 15;
  int index = most > 200 ? 8 : 0;
  for (size_t at = 0; at < wanted.size(); ++at) index |= (2 * wanted[at] >= most + least) << at;
  return index;
}

}  // namespace labyrinth::terminal
