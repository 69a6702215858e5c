#include "pictures/paint/scenery.hpp"

#include <algorithm>
#include <numbers>

#include "pictures/paint/pieces.hpp"
#include "pictures/paint/scatter.hpp"
#include "pictures/paint/textures.hpp"

namespace labyrinth::paint {
namespace {

constexpr int most_lamps = 16;

/// Clockwise from north.
constexpr std::array<std::pair<int, int>, 4> cell_sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

// Each of these paints along the top of the unit square.

void draw_wall_shadow(Canvas& canvas, Color /*color*/, int side) {
  const double reach = side == 0 || side == 3 ? 0.45 : 0.2;
  canvas.box({0, 0, 1, reach}).fill({0, 0}, ink.faded(0.5), {0, reach}, ink.faded(0));
}

void draw_frontier(Canvas& canvas, Color /*color*/, int /*side*/) {
  canvas.box({0, 0, 1, 0.5}).fill({0, 0}, night, {0, 0.5}, night.faded(0));
}

void draw_rim(Canvas& canvas, Color wall, int /*side*/) {
  canvas.box({0, 0, 1, 0.15}).fill(ink);
  canvas.box({0, 0.03, 1, 0.09}).fill(shade(wall, 0.3));
}

void draw_bank(Canvas& canvas, Color land, int side) {
  canvas.box({0, 0, 1, 0.4}).fill({0, 0}, candle.faded(0.35), {0, 0.4}, candle.faded(0));
  Scatter scatter(side);
  for (int stone = 0; stone < 5; ++stone) {
    const double along = 0.1 + stone * 0.2, radius = scatter(0.1, 0.15);
    canvas.oval({along, 0.04}, radius + 0.02, radius * 0.85).fill(shade(land, -0.5));
    canvas.oval({along, 0.01}, radius, radius * 0.75).fill(shade(land, scatter(-0.1, 0.15)));
  }
}

void draw_verge(Canvas& canvas, Color grass, int side) {
  Scatter scatter(side);
  for (int tuft = 0; tuft < 8; ++tuft)
    canvas.oval({0.06 + tuft / 8.0, 0}, 0.1, scatter(0.04, 0.16)).fill(grass);
}

void draw_hem(Canvas& canvas, Color cloth, int /*side*/) {
  canvas.box({0, 0, 1, 0.13}).fill(shade(cloth, -0.35));
  canvas.box({0, 0.05, 1, 0.035}).fill(rgb(0xdcb264));
}

void draw_ledge(Canvas& canvas, Color above, int side) {
  canvas.box({0, 0, 1, 0.35}).fill({0, 0}, ink.faded(0.4), {0, 0.35}, ink.faded(0));
  canvas.box({0, 0, 1, side == 0 ? 0.18 : 0.05}).fill(shade(above, -0.45));
}

class Scenery {
 public:
  Scenery(Canvas& canvas, Kit& kit, const Board& board, std::string_view tint)
      : canvas_(canvas), kit_(kit), board_(board), tint_(tint) {}

  void paint() {
    each_cell([&](const Block& block, int x, int y) {
      block.shape == "wall" ? paint_wall(block, x, y) : paint_floor(block, x, y);
    });
    each_cell([&](const Block& block, int x, int y) { paint_thing(block, x, y); });
    each_cell([&](const Block& block, int x, int y) { paint_dusk(block, x, y); });
    each_cell([&](const Block& block, int x, int y) { paint_glow(block, x, y); });
  }

 private:
  using DrawEdge = void (*)(Canvas&, Color, int side);

  void each_cell(const std::function<void(const Block&, int, int)>& paint) const {
    for (int y = board_.window.top; y < board_.window.bottom; ++y) {
      for (int x = board_.window.left; x < board_.window.right; ++x) {
        if (const Block* block = board_.block(x, y)) paint(*block, x, y);
      }
    }
  }

  /// Lays a stamp on a cell; `draw` paints it in the unit square.
  template <class Draw>
  void stamp(int x, int y, std::string key, Draw draw) {
    const auto make = [&] {
      Canvas blank(board_.cell, board_.cell);
      blank.within({}, {1.0 * board_.cell, 1.0 * board_.cell}, 0, [&] { draw(blank); });
      return blank;
    };
    key.append(tint_).push_back(static_cast<char>(board_.cell));
    canvas_.put(kit_.stamp(std::move(key), make), board_.corner(x, y));
  }

  void edge(int x, int y, std::string_view name, DrawEdge draw, const Block& of, int side) {
    stamp(x, y, fmt::format("{} {} {}", name, of.color, side), [&](Canvas& blank) {
      blank.within({0.5, 0.5}, {1, 1}, side * std::numbers::pi / 2, [&] {
        cairo_translate(blank.cairo(), -0.5, -0.5);
        draw(blank, color_of(of), side);
      });
    });
  }

  Color color_of(const Block& block) const {
    const Color own = parse_color(block.color);
    return mix(own, parse_color(tint_, own), 0.14);
  }

  void paint_floor(const Block& block, int x, int y) {
    const Block& floor = board_.floor_of(block);
    const std::string_view texture =
        floor.shape == "liquid" ? "water" : std::string_view(floor.texture);
    const int variant = Scatter(x, y).below(texture_variants);
    const int rise = &floor == &block ? std::clamp(block.level - board_.own_level, -4, 4) : 0;
    stamp(x, y, fmt::format("floor {} {} {} {}", texture, floor.color, variant, rise),
          [&](Canvas& blank) {
            paint_texture(blank, texture, shade(color_of(floor), rise * 0.045 - 0.09), variant);
          });
    for (int side = 0; side < 4; ++side) {
      const auto [across, down] = cell_sides.at(static_cast<size_t>(side));
      const Block* other = board_.block(x + across, y + down);
      if (!other) edge(x, y, "frontier", draw_frontier, floor, side);
      if (other && other != &block) paint_border(block, *other, x, y, side);
    }
  }

  void paint_border(const Block& block, const Block& other, int x, int y, int side) {
    const Block& own = board_.floor_of(block);
    const Block& next = board_.floor_of(other);
    if (other.shape == "wall") {
      edge(x, y, "shadow", draw_wall_shadow, other, side);
    } else if (own.shape == "liquid") {
      if (next.shape != "liquid") edge(x, y, "bank", draw_bank, next, side);
    } else if (block.shape == "ground" && other.shape == "ground" && other.level != block.level) {
      if (other.level > block.level) edge(x, y, "ledge", draw_ledge, next, side);
    } else if (own.texture == "cloth") {
      if (next.color != own.color) edge(x, y, "hem", draw_hem, own, side);
    } else if (next.texture == "grass" && own.texture != "grass") {
      edge(x, y, "verge", draw_verge, next, side);
    }
  }

  /// A dark top with a bright rim and, unless another wall stands in front, a face to the south.
  void paint_wall(const Block& wall, int x, int y) {
    const int variant = Scatter(x, y).below(texture_variants / 2);
    const auto look = fmt::format("{} {} {}", wall.texture, wall.color, variant);
    stamp(x, y, "top " + look, [&](Canvas& blank) {
      const Color top = mix(color_of(wall), night, wall.texture == "leaves" ? 0.15 : 0.62);
      paint_texture(blank, wall.texture, top, variant);
      blank.box({0, 0, 1, 1}).fill(top.faded(0.45));
    });
    for (int side = 0; side < 4; ++side) {
      const auto [across, down] = cell_sides.at(static_cast<size_t>(side));
      const Block* other = board_.block(x + across, y + down);
      if (other && other->shape != "wall") edge(x, y, "rim", draw_rim, wall, side);
    }
    const Block* south = board_.block(x, y + 1);
    if (south && south->shape == "wall") return;
    stamp(x, y, (south ? "face " : "outer face ") + look, [&](Canvas& blank) {
      blank.within({0, 0.3}, {1, 0.7}, 0, [&] {
        paint_side_texture(blank, wall.texture, color_of(wall), variant);
        blank.box({0, 0, 1, 1})
            .fill({0, 0}, night.faded(south ? 0 : 0.4), {0, 1}, night.faded(south ? 0.45 : 1));
      });
      blank.box({0, 0.2, 1, 0.15}).fill(ink);
      blank.box({0, 0.23, 1, 0.09}).fill(shade(color_of(wall), south ? 0.35 : -0.2));
    });
  }

  void paint_thing(const Block& block, int x, int y) {
    // In the colour of its timeline, as the watch is the way past it.
    if (block.obstacle) {
      stamp(x, y, "obstacle", [&](Canvas& blank) {
        const Color color = shade(parse_color(tint_, gold), 0.2);
        blank.box({0.05, 0.05, 0.9, 0.9}, 0.15).fill(color.faded(0.22)).stroke(color, 0.06);
      });
    }
    if (block.shape == "thing") {
      const bool is_tall = block.level - board_.own_level > 1;
      paint_standing(canvas_, kit_, block, board_.foot(x, y),
                     board_.cell * (is_tall ? 14 : 11) / 10);
    } else if (!block.icon.empty()) {
      canvas_.put_centred(kit_.sprite(block, board_.cell * 3 / 4), board_.middle(x, y));
    }
  }

  void paint_dusk(const Block& block, int x, int y) {
    if (block.elsewhen)
      stamp(x, y, "elsewhen",
            [](Canvas& blank) { blank.box({0, 0, 1, 1}).fill(night.faded(0.4)); });
    if (board_.is_lit(x, y)) return;
    stamp(x, y, "dusk", [](Canvas& blank) {
      blank.box({0, 0, 1, 1}).fill(rgb(0x1c1a48).faded(0.45));
      for (const double offset : {0.25, 0.75, 1.25, 1.75})
        blank.line({0, offset}, {offset, 0}).stroke(ink.faded(0.22), 0.03);
    });
  }

  void paint_glow(const Block& block, int x, int y) {
    if (block.glow.empty() || !board_.is_lit(x, y)) return;
    // A lake of glowing water is many cells, but no lamp.
    if (block.shape != "thing" && block.shape != "wall") return;
    if (++lamps_ > most_lamps) return;
    canvas_.put_centred(kit_.halo(parse_color(block.glow).faded(0.5), board_.cell * 7 / 4),
                        board_.middle(x, y));
  }

  Canvas& canvas_;
  Kit& kit_;
  const Board& board_;
  std::string_view tint_;
  int lamps_ = 0;
};

}  // namespace

void paint_scenery(Canvas& canvas, Kit& kit, const Board& board, std::string_view tint) {
  Scenery(canvas, kit, board, tint).paint();
}

}  // namespace labyrinth::paint
