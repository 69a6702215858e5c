#include "pictures/paint/textures.hpp"

#include <map>
#include <numbers>

#include "pictures/paint/scatter.hpp"

namespace labyrinth::paint {
namespace {

constexpr Box unit_square{0, 0, 1, 1};
constexpr Color new_growth = rgb(0xaac85a);

void lay_slab(Canvas& canvas, Color color, Scatter& scatter, Box slab, double rounding) {
  constexpr double gap = 0.02;
  const Color hue = scatter() < 0.5 ? rgb(0xc48c68) : rgb(0x5c74b0);
  const Color own = mix(color, hue, scatter(0, 0.1));
  const double tone = scatter(-0.07, 0.06);
  const Box face{slab.x + gap, slab.y + gap, slab.width - 2 * gap, slab.height - 2 * gap};
  canvas.box(face, rounding).fill(shade(own, tone + 0.1));
  canvas.box({face.x, face.y + 0.03, face.width, face.height - 0.03}, rounding)
      .fill(shade(own, tone));
}

void speckle(Canvas& canvas, Color color, Scatter& scatter, int count, double size) {
  for (int speck = 0; speck < count; ++speck) {
    const double radius = scatter(0.4, 1) * size;
    const Spot middle{scatter(size, 1 - size), scatter(size / 2, 1 - size / 2)};
    canvas.oval(middle, radius, radius * 0.55).fill(shade(color, scatter(-0.09, 0.06)));
  }
}

void paint_stone(Canvas& canvas, Color color, Scatter& scatter) {
  canvas.box(unit_square).fill(shade(color, -0.24));
  const double cut = scatter(0.38, 0.62), first = scatter(0.3, 0.7), second = scatter(0.3, 0.7);
  const bool turned = scatter() < 0.5;
  for (const Box slab : {Box{0, 0, first, cut},
                         {first, 0, 1 - first, cut},
                         {0, cut, second, 1 - cut},
                         {second, cut, 1 - second, 1 - cut}})
    lay_slab(canvas, color, scatter, turned ? Box{slab.y, slab.x, slab.height, slab.width} : slab,
             0.11);
}

void paint_brick(Canvas& canvas, Color color, Scatter& scatter) {
  canvas.box(unit_square).fill(shade(color, -0.35));
  for (int course = 0; course < 4; ++course) {
    for (int brick = 0; brick < 3; ++brick)
      lay_slab(canvas, color, scatter, {brick * 0.5 - course % 2 * 0.25, course / 4.0, 0.5, 0.25},
               0.04);
  }
}

void paint_planks(Canvas& canvas, Color color, Scatter& scatter) {
  for (int board = 0; board < 3; ++board) {
    const double top = board / 3.0;
    canvas.box({0, top, 1, 1 / 3.0}).fill(shade(color, (board - 1) * 0.04));
    canvas.box({0, top, 1, 0.03}).fill(shade(color, -0.38));
    const Spot grain{scatter(0.05, 0.4), top + scatter(0.12, 0.26)};
    canvas.line(grain, {grain.x + 0.5, grain.y}).stroke(shade(color, -0.12), 0.02);
    if (scatter() < 0.35)
      canvas.box({scatter(0.15, 0.85), top, 0.03, 1 / 3.0}).fill(shade(color, -0.38));
  }
}

void paint_tiles(Canvas& canvas, Color color, Scatter& scatter) {
  canvas.box(unit_square).fill(shade(color, -0.26));
  for (const double x : {0.0, 0.5}) {
    for (const double y : {0.0, 0.5})
      lay_slab(canvas, x == y ? color : shade(color, -0.13), scatter, {x, y, 0.5, 0.5}, 0.03);
  }
}

void paint_earth(Canvas& canvas, Color color, Scatter& scatter) {
  speckle(canvas, color, scatter, 6, 0.22);
  for (int pebbles = scatter.below(3); pebbles > 0; --pebbles) {
    const Spot pebble{scatter(0.12, 0.88), scatter(0.12, 0.88)};
    const double radius = scatter(0.03, 0.06);
    canvas.oval({pebble.x, pebble.y + 0.025}, radius, radius * 0.7).fill(shade(color, -0.35));
    canvas.oval(pebble, radius, radius * 0.7).fill(shade(color, 0.2));
  }
}

void paint_grass(Canvas& canvas, Color color, Scatter& scatter) {
  speckle(canvas, color, scatter, 5, 0.24);
  for (int tuft = 0; tuft < 3; ++tuft) {
    const Spot root{scatter(0.12, 0.88), scatter(0.25, 0.95)};
    const Color blade = shade(mix(color, new_growth, 0.2), scatter(-0.3, 0.2));
    for (const double lean : {-0.07, 0.0, 0.08})
      canvas.line({root.x + lean / 3, root.y}, {root.x + lean, root.y - scatter(0.1, 0.18)})
          .stroke(blade, 0.028);
  }
  if (scatter() < 0.2)
    canvas.oval({scatter(0.2, 0.8), scatter(0.2, 0.8)}, 0.035).fill(shade(color, 0.85));
}

void paint_cloth(Canvas& canvas, Color color, Scatter& /*scatter*/) {
  canvas.polygon({{0.5, 0.1}, {0.9, 0.5}, {0.5, 0.9}, {0.1, 0.5}}).stroke(shade(color, 0.2), 0.035);
  canvas.oval({0.5, 0.5}, 0.06).fill(shade(color, 0.4));
}

void paint_leaves(Canvas& canvas, Color color, Scatter& scatter) {
  canvas.box(unit_square).fill(shade(color, -0.3));
  for (int leaf = 0; leaf < 28; ++leaf) {
    const Spot middle{scatter(0.05, 0.95), scatter(0.05, 0.95)};
    const double turn = scatter(0, 3);
    canvas.oval(middle, 0.14, 0.075, turn)
        .fill(shade(mix(color, new_growth, scatter(0, 0.18)), leaf / 70.0 - 0.24));
  }
}

void paint_water(Canvas& canvas, Color color, Scatter& scatter) {
  for (int ripples = scatter.below(3); ripples > 0; --ripples) {
    const Spot start{scatter(0.08, 0.55), scatter(0.2, 0.8)};
    canvas.curve(start, {start.x + 0.17, start.y + 0.1}, {start.x + 0.34, start.y})
        .stroke(shade(color, 0.3), 0.035);
  }
}

}  // namespace

void paint_texture(Canvas& canvas, std::string_view name, Color color, int variant) {
  static const std::map<std::string_view, void (*)(Canvas&, Color, Scatter&)> textures{
      {"stone", paint_stone}, {"brick", paint_brick},   {"planks", paint_planks},
      {"tiles", paint_tiles}, {"earth", paint_earth},   {"grass", paint_grass},
      {"cloth", paint_cloth}, {"leaves", paint_leaves}, {"water", paint_water}};
  Scatter scatter(variant, 7);
  cairo_save(canvas.cairo());
  cairo_clip(canvas.box(unit_square).fill(color).cairo());
  if (const auto found = textures.find(name); found != textures.end()) {
    found->second(canvas, color, scatter);
  } else {
    speckle(canvas, color, scatter, 5, 0.2);
  }
  cairo_restore(canvas.cairo());
}

void paint_side_texture(Canvas& canvas, std::string_view name, Color color, int variant) {
  if (name != "planks")
    return paint_texture(canvas, name == "stone" ? "brick" : name, color, variant);
  canvas.within({1, 0}, {1, 1}, std::numbers::pi / 2,
                [&] { paint_texture(canvas, name, color, variant); });
}

}  // namespace labyrinth::paint
