#include "terminal/paint/title.hpp"

#include <array>

namespace labyrinth::terminal {
namespace {

constexpr std::array<std::string_view, 3> name_in_lights{
    "█     ▄▀▀▄  █▀▀▄  █   █  █▀▀▄  █  █▄  █  ▀▀█▀▀  █  █",
    "█     █▄▄█  █▀▀▄   ▀▄▀   █▄▄▀  █  █ ▀▄█    █    █▀▀█",
    "█▄▄▄  █  █  █▄▄▀    █    █  █  █  █   █    █    █  █",
};
constexpr std::array<Color, 3> lamplight{{{0xffd7af}, {0xffd787}, {0xd7af5f}}};

/// The same for the same point, so that the scenery keeps still when the window is resized.
uint32_t noise_at(int x, int y) {
  uint32_t bits = static_cast<uint32_t>(x) * 0x9E3779B1U ^ static_cast<uint32_t>(y) * 0x85EBCA77U;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  return bits ^ bits >> 13;
}

void paint_stars(Canvas& canvas, Area sky) {
  for (int y = sky.y; y < sky.bottom(); ++y) {
    for (int x = sky.x; x < sky.right(); ++x) {
      const uint32_t luck = noise_at(x, y) % 400;
      if (luck < 7) canvas.write({x, y, 1, 1}, "·", theme::rule);
      if (luck == 7) canvas.write({x, y, 1, 1}, "+", theme::label);
    }
  }
}

/// From each post a wall runs either east or south, which leaves no corner cut off.
void paint_maze(Canvas& canvas, Area ground) {
  // By the walls that meet: north 1, east 2, south 4, west 8.
  constexpr std::array<std::string_view, 16> posts{" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                   "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  const auto runs_east = [](int x, int y) { return (noise_at(x, y) >> 7 & 1) != 0; };
  for (int y = 0; y < ground.height; ++y) {
    const Style style = theme::rule.in(blend({0x262626}, {0x5f5f87}, (y + 1.0) / ground.height));
    std::string row;
    for (int x = 0; x * 3 < ground.width; ++x) {
      const bool east = runs_east(x, y);
      const bool north = y > 0 && !runs_east(x, y - 1);
      row += posts[north + (east ? 2U : 4U) + (runs_east(x - 1, y) ? 8U : 0U)];
      row += east ? "──" : "  ";
    }
    canvas.write(ground.row(y), row, style);
  }
}

}  // namespace

Area paint_title(Canvas& canvas) {
  Area room = canvas.area();
  paint_maze(canvas, room.cut_bottom((room.height - 12) / 3));
  paint_stars(canvas, room);
  room.cut_top((room.height - 17) / 2);
  canvas.fill(Area{(room.width - 56) / 2, room.y, 56, 5});
  for (size_t row = 0; row < name_in_lights.size(); ++row) {
    canvas.write_centred(room.cut_top(1),
                         {{std::string(name_in_lights[row]), theme::text.in(lamplight[row])}});
  }
  room.cut_top(1);
  canvas.write_centred(room.cut_top(1), {{"Your watch keeps the wrong time.", theme::label}});
  room.cut_top(1);
  return room;
}

}  // namespace labyrinth::terminal
