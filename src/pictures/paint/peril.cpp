#include "pictures/paint/peril.hpp"

#include <algorithm>
#include <cmath>

#include "pictures/paint/pieces.hpp"

namespace labyrinth::paint {
namespace {

constexpr int status_height = 54;
constexpr int intent_pitch = 32;
constexpr size_t most_intents = 4;
constexpr Color healthy = rgb(0x78d08c);

Color side_color(const Creature& creature) {
  return creature.side == "foe" ? rgb(0xff8c80) : creature.side == "ally" ? healthy : candle;
}

void paint_gauge(Canvas& canvas, Box box, double share, Color color) {
  canvas.box({box.x - 2, box.y - 2, box.width + 4, box.height + 4}, 3).fill(ink);
  canvas.box(box).fill(shade(color, -0.72));
  canvas.box({box.x, box.y, std::ceil(box.width * std::clamp(share, 0.0, 1.0)), box.height})
      .fill(color);
}

bool shows_status(const ViewSketch& view) {
  return !view.watch.empty() || (view.max_health > 0 && !view.creatures.empty()) ||
         view.health < view.max_health;
}

/// The present timeline is large and ringed, a shut one is struck through, and a foe is a red `!`.
void paint_watch(Canvas& canvas, Kit& kit, const ViewSketch& view, double top) {
  const double room = canvas.width() - 210;
  const double pitch = std::min(44.0, room / static_cast<double>(view.watch.size()));
  const int radius = static_cast<int>(pitch * 0.37);
  Spot spot{canvas.width() - 8 - pitch * (static_cast<double>(view.watch.size()) - 0.5),
            top + status_height / 2.0};
  for (const Hour& hour : view.watch) {
    const bool is_now = hour.number == view.timeline;
    const Color color = parse_color(hour.color, gold);
    if (is_now) canvas.oval(spot, radius + 5).fill(candle);
    paint_badge(canvas, kit, std::to_string(hour.number),
                hour.open || is_now ? shade(color, 0.15) : shade(color, -0.5), spot, radius);
    if (!hour.open && !is_now)
      canvas
          .line({spot.x - radius * 0.8, spot.y + radius * 0.8},
                {spot.x + radius * 0.8, spot.y - radius * 0.8})
          .stroke(slate, 2.5);
    if (hour.foe)
      paint_badge(canvas, kit, "!", danger, {spot.x + radius * 0.8, spot.y - radius * 0.9}, 8);
    spot.x += pitch;
  }
}

void paint_status(Canvas& canvas, Kit& kit, const ViewSketch& view, double top) {
  const double share = view.health / std::max(view.max_health, 1.0);
  const Box gauge{16, top + 15, 170, 24};
  paint_gauge(canvas, gauge, share, share > 0.6 ? healthy : share > 0.3 ? gold : danger);
  canvas.put_centred(kit.label(fmt::format("{:.0f} / {:.0f}", view.health, view.max_health), 19),
                     {gauge.x + gauge.width / 2, gauge.y + gauge.height / 2});
  if (!view.watch.empty()) paint_watch(canvas, kit, view, top);
}

}  // namespace

void paint_threats(Canvas& canvas, Kit& kit, const Board& board, const ViewSketch& view) {
  const auto make = [&] {
    Canvas stamp(board.cell, board.cell);
    stamp.within({}, {1.0 * board.cell, 1.0 * board.cell}, 0, [&] {
      stamp.box({0.05, 0.05, 0.9, 0.9}, 0.12).fill(danger.faded(0.42)).stroke(danger, 0.07);
      stamp.path("M.3 .3L.7 .7M.7 .3L.3 .7").stroke(candle.faded(0.7), 0.07);
    });
    return stamp;
  };
  for (const auto& creature : view.creatures) {
    for (const auto& [x, y] : creature.marks) {
      if (board.window.contains(x, y))
        canvas.put(kit.stamp(fmt::format("threat {}", board.cell), make), board.corner(x, y));
    }
  }
}

void paint_creature(Canvas& canvas, Kit& kit, const Board& board, const Creature& creature) {
  const Spot foot = board.foot(creature.x, creature.y);
  const double cell = board.cell;
  const Color color = side_color(creature);
  canvas.oval({foot.x, foot.y - cell * 0.32}, cell * 0.52)
      .fill(shade(color, -0.75).faded(0.8))
      .stroke(color, 2);
  canvas.put_centred(kit.sprite(creature, board.cell), board.middle(creature.x, creature.y));
  paint_gauge(canvas,
              {std::round(foot.x - cell * 0.4), std::round(foot.y + cell * 0.1), cell * 0.8, 4},
              creature.health, color);
  paint_badge(canvas, kit, creature.number, color, {foot.x - cell * 0.48, foot.y - cell * 0.78}, 9);
  const std::string_view sign = creature.mood == "asleep"                              ? "z"
                                : creature.mood == "searching"                         ? "?"
                                : creature.mood == "hunting" && creature.side == "foe" ? "!"
                                                                                       : "";
  if (!sign.empty())
    canvas.put_centred(kit.label(sign, 22, sign == "z" ? rgb(0xb8d0ff) : gold),
                       {foot.x + cell * 0.45, foot.y - cell * 0.85});
}

int panel_height(const ViewSketch& view) {
  const auto intents = static_cast<int>(std::min(view.creatures.size(), most_intents));
  return (shows_status(view) ? status_height : 0) + (intents > 0 ? intents * intent_pitch + 8 : 0);
}

void paint_panel(Canvas& canvas, Kit& kit, const Board& board, const ViewSketch& view) {
  double top = board.height;
  if (top == canvas.height()) return;
  canvas.box({0, top, 1.0 * board.width, canvas.height() - top}).fill(rgb(0x231f48));
  canvas.box({0, top, 1.0 * board.width, 2}).fill(parse_color(view.tint, gold));
  if (shows_status(view)) {
    paint_status(canvas, kit, view, top);
    top += status_height;
  }
  for (const auto& creature :
       std::span(view.creatures).first(std::min(view.creatures.size(), most_intents))) {
    const double middle = top + intent_pitch / 2.0;
    paint_badge(canvas, kit, creature.number, side_color(creature), {26, middle}, 11);
    canvas.put_centred(kit.sprite(creature, 30), {58, middle});
    const Canvas& name = kit.lettering(creature.name, 20, side_color(creature), 200);
    canvas.put_centred(name, {80 + name.width() / 2.0, middle});
    const Canvas& intent =
        kit.lettering(creature.intent, 20, candle, board.width - 104 - name.width());
    canvas.put_centred(intent, {90 + name.width() + intent.width() / 2.0, middle});
    top += intent_pitch;
  }
}

}  // namespace labyrinth::paint
