#include "pictures/paint/pieces.hpp"

#include <numbers>

namespace labyrinth::paint {
namespace {

// The hooded figure stands on the origin and is 100 tall.
constexpr auto cloak_shape = "M-15-56C-24-40-27-18-31-4Q-16 3 0 1Q15 3 28-4C25-20 23-42 15-56Z";
constexpr auto fold_shape = "M3-52Q1-24-3 1Q6 2 13 0Q11-28 3-52Z";
constexpr auto hood_shape =
    "M-21-62C-24-74-21-84-16-89Q-22-94-29-92Q-18-104 0-98C16-94 24-78 22-64C20-52 10-49 0-49"
    "C-10-49-19-53-21-62Z";
constexpr auto arm_shape = "M12-50Q22-46 32-47Q33-41 28-39Q18-35 10-38Z";
constexpr auto lantern_shape = "M27-40L35-40L39-34L37-18L25-18L23-34Z";

// A door is 100 wide, and its sill is at 100.
constexpr auto surround_shape = "M4 100L4 34Q4-4 50-16Q96-4 96 34L96 100Z";
constexpr auto opening_shape = "M19 100L19 37Q19 9 50-1Q81 9 81 37L81 100Z";
constexpr auto ajar_shape = "M19 100L19 37Q19 18 35 12L35 90Z";

void draw_figure(Canvas& canvas, Color color, bool own) {
  canvas.oval({}, 38, 14).fill(ink.faded(0.45));
  if (own) canvas.stroke(ink, 10).stroke(gold, 5);
  canvas.path(cloak_shape)
      .stroke(ink, 8)
      .fill({24, -50}, shade(color, 0.2), {-28, 0}, shade(color, -0.3));
  canvas.path(fold_shape).fill(shade(color, -0.4));
  if (own) {
    canvas.path(lantern_shape).stroke(ink, 6).fill(rgb(0xffe39a));
    canvas.path(arm_shape).stroke(ink, 6).fill(shade(color, 0.1));
  }
  canvas.path(hood_shape).stroke(ink, 8).fill({16, -96}, shade(color, 0.45), {-16, -52}, color);
  canvas.oval({4, -69}, 13.5, 14.5).fill(ink);
  for (const double x : {-1.0, 10.5}) canvas.oval({x, -68}, 3.2, 4.2).fill(rgb(0xffe9b0));
}

void draw_door(Canvas& canvas, bool known) {
  canvas.path(surround_shape).fill({0, -16}, rgb(0xd9cbc4), {0, 100}, rgb(0x7f7698)).stroke(ink, 5);
  if (known) {
    canvas.path(opening_shape).fill({0, 0}, rgb(0xd87838), {0, 90}, rgb(0xfff0c2));
    canvas.path(ajar_shape).fill(rgb(0x54301f));
  } else {
    canvas.path(opening_shape).fill({0, 0}, rgb(0x6a52b0), {0, 100}, rgb(0x2b2258));
  }
  canvas.path(opening_shape).stroke(ink, 4);
}

void draw_rift(Canvas& canvas) {
  constexpr int arms = 5;
  canvas.oval({}, 1).fill(rgb(0x2a1060)).stroke(ink, 0.24).stroke(unknown_purple, 0.1);
  for (int arm = 0; arm < arms; ++arm) {
    canvas.within({}, {1, 1}, arm * 2 * std::numbers::pi / arms, [&] {
      canvas.curve({0.1, 0}, {0.75, -0.1}, {0.55, 0.7}).stroke(rgb(0xe098ff), 0.14);
    });
  }
  canvas.oval({}, 0.2).fill(candle);
}

}  // namespace

void paint_shadow(Canvas& canvas, Kit& kit, Spot foot, int width) {
  const auto make = [&] {
    Canvas shadow(width, width / 2);
    shadow.oval({width / 2.0, width / 4.0}, width * 0.42, width * 0.16).fill(ink.faded(0.35));
    return shadow;
  };
  canvas.put_centred(kit.stamp(fmt::format("shadow {}", width), make), foot);
}

void paint_standing(Canvas& canvas, Kit& kit, const Emblem& emblem, Spot foot, int side) {
  paint_shadow(canvas, kit, foot, side);
  canvas.put_centred(kit.sprite(emblem, side), {foot.x, foot.y - side * 0.38});
}

void paint_figure(Canvas& canvas, Kit& kit, const Figure& figure, Spot foot, int cell) {
  const Color color = figure.alive ? parse_color(figure.color) : rgb(0xcedeff);
  const auto make = [&] {
    Canvas stamp(cell * 3 / 2, 2 * cell);
    stamp.within({cell * 0.75, cell * 1.5}, {cell * 0.0125, cell * 0.0125}, 0,
                 [&] { draw_figure(stamp, color, figure.own); });
    return stamp;
  };
  canvas.put_centred(
      kit.stamp(fmt::format("figure {} {} {}", cell, hex_of(color), figure.own), make),
      {foot.x, foot.y - cell * (figure.alive ? 0.5 : 0.62)}, figure.alive ? 1 : 0.7);
}

void paint_door(Canvas& canvas, Kit& kit, const Doorway& door, Spot foot, int cell) {
  const auto make = [&] {
    Canvas stamp(cell * 5 / 4, cell * 3 / 2);
    stamp.within({cell * 0.075, cell * 0.33}, {cell * 0.011, cell * 0.011}, 0,
                 [&] { draw_door(stamp, door.known); });
    if (!door.known)
      stamp.put_centred(kit.lettering("?", cell * 3 / 4, gold), {cell * 0.625, cell * 0.92});
    return stamp;
  };
  canvas.put_centred(kit.stamp(fmt::format("door {} {}", cell, door.known), make),
                     {foot.x, foot.y - cell * 0.52});
}

void paint_fixture(Canvas& canvas, Kit& kit, const Fixture& fixture, Spot foot, int cell) {
  if (fixture.kind == "person" && fixture.icon.empty())
    return paint_figure(canvas, kit, {fixture}, foot, cell);
  if (fixture.kind != "rift") return paint_standing(canvas, kit, fixture, foot, cell * 9 / 8);
  const auto make = [&] {
    Canvas stamp(cell, cell * 3 / 2);
    stamp.within({cell * 0.5, cell * 0.75}, {cell * 0.42, cell * 0.6}, 0,
                 [&] { draw_rift(stamp); });
    return stamp;
  };
  canvas.put_centred(kit.stamp(fmt::format("rift {}", cell), make), {foot.x, foot.y - cell * 0.5});
}

void paint_badge(Canvas& canvas, Kit& kit, std::string_view text, Color color, Spot middle,
                 int radius) {
  const auto make = [&] {
    Canvas stamp(2 * radius + 4, 2 * radius + 4);
    const Spot centre{radius + 2.0, radius + 2.0};
    stamp.oval(centre, radius).fill(color).stroke(ink, 2);
    stamp.put_centred(kit.lettering(text, radius * (text.size() > 1 ? 5 : 7) / 4, ink), centre);
    return stamp;
  };
  canvas.put_centred(kit.stamp(fmt::format("badge {} {} {}", radius, hex_of(color), text), make),
                     middle);
}

}  // namespace labyrinth::paint
