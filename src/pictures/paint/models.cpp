#include "pictures/paint/models.hpp"

#include <numbers>

#include "pictures/paint/scatter.hpp"
#include "pictures/paint/textures.hpp"

namespace labyrinth::paint {
namespace {

Color lit_as(Color color, Face face) {
  constexpr std::array lights{0.08, -0.13, -0.33};
  return shade(color, lights.at(static_cast<size_t>(face)));
}

// These are drawn in units, upright, from the middle of a voxel. The ground is at 0.5.

void draw_crown(Canvas& canvas, Color color, Scatter& scatter) {
  canvas.oval({0, 0.05}, 1.12, 0.98).fill(shade(color, -0.26));
  for (const Spot tuft : {Spot{0.5, 0.15}, {-0.55, 0.15}, {0.3, -0.42}, {-0.3, -0.45}, {-0.1, 0}}) {
    const Spot middle{tuft.x + scatter(-0.1, 0.1), tuft.y + scatter(-0.1, 0.1)};
    canvas.oval(middle, 0.58, 0.5).fill(shade(color, -0.06 - tuft.y * 0.3 - tuft.x * 0.14));
  }
}

void draw_growth(Canvas& canvas, std::string_view form, Color head, Color stem, Scatter& scatter) {
  for (const double across : {-0.42, 0.4, 0.0}) {
    const Spot root{across + scatter(-0.1, 0.1), across == 0 ? 0.68 : 0.45};
    const Spot tip{root.x + scatter(-0.1, 0.1),
                   root.y - scatter(0.4, 0.6) * (form == "crop" ? 1.5 : 1)};
    if (form == "tuft") {
      for (const double lean : {-0.18, 0.0, 0.18})
        canvas.line(root, {tip.x + lean, tip.y + 0.1}).stroke(shade(head, -lean), 0.08);
    } else if (form == "crystal") {
      canvas.polygon({root, {root.x - 0.2, tip.y}, {tip.x, tip.y - 0.4}, {root.x + 0.2, tip.y}})
          .fill({root.x - 0.2, 0}, shade(head, 0.6), {root.x + 0.2, 0}, shade(head, -0.15));
    } else {
      canvas.line(root, tip).stroke(shade(stem, -0.15), form == "mushroom" ? 0.15 : 0.07);
      const Spot size = form == "mushroom" ? Spot{0.28, 0.17}
                        : form == "crop"   ? Spot{0.1, 0.26}
                                           : Spot{0.16, 0.14};
      canvas.oval(tip, size.x, size.y).fill(head);
      canvas.oval({tip.x - 0.02, tip.y - 0.03}, 0.05).fill(shade(head, 0.7));
    }
  }
}

}  // namespace

bool is_cube(const Block& block) {
  return block.form == "cube" || block.form == "roof" || block.form == "glass";
}

const Canvas& Models::stamp(const std::string& key, const std::function<void(Canvas&)>& draw) {
  return kit_.stamp(fmt::format("model {} {}", unit_, key), [&] {
    const int half = unit_ * 5 / 4;
    Canvas canvas(2 * half, 2 * half);
    cairo_translate(canvas.cairo(), half, half);
    draw(canvas);
    return canvas;
  });
}

/// Has the unit square cover a face.
void Models::on_face(Canvas& canvas, Face face, const std::function<void()>& draw) const {
  const double unit = unit_, half = unit / 2;
  const std::array<cairo_matrix_t, 3> planes{{{unit, half, -unit, half, 0, -unit},
                                              {unit, half, 0, unit, -unit, -half},
                                              {unit, -half, 0, unit, 0, 0}}};
  canvas.within({}, {1, 1}, 0, [&] {
    cairo_transform(canvas.cairo(), &planes.at(static_cast<size_t>(face)));
    draw();
  });
}

const Canvas& Models::face(const Block& block, Face face, int variant) {
  const auto key = fmt::format("{} {} {} {} {} {} {}", block.shape, block.form, block.texture,
                               block.color, block.side, static_cast<int>(face), variant);
  return stamp(key, [&](Canvas& canvas) {
    const Color top = parse_color(block.color);
    const Color color = lit_as(face == Face::top ? top : parse_color(block.side, top), face);
    const std::string_view texture =
        block.shape == "liquid" ? "water" : std::string_view(block.texture);
    on_face(canvas, face, [&] {
      if (block.form == "glass") {
        canvas.box({0, 0, 1, 1}).fill(color.faded(0.45)).stroke(shade(color, 0.5), 0.07);
        return;
      }
      // A little over its edges, so that no seam shows between neighbours.
      canvas.box({0, 0, 1, 1}).fill(color).stroke(color, 0.8 / unit_);
      if (face == Face::top) return paint_texture(canvas, texture, color, variant);
      paint_side_texture(canvas, texture == "grass" ? "earth" : texture, color, variant);
      if (texture == "grass")
        canvas.path("M0 0L1 0L1 .25Q.75 .45 .5 .25Q.25 .42 0 .25Z").fill(lit_as(top, face));
    });
  });
}

const Canvas& Models::darkness(Face face) {
  return stamp(fmt::format("darkness {}", static_cast<int>(face)), [&](Canvas& canvas) {
    on_face(canvas, face, [&] { canvas.box({0, 0, 1, 1}).fill(rgb(0x1c1a48)); });
  });
}

const Canvas& Models::crease(Face face, int edge) {
  return stamp(fmt::format("crease {} {}", static_cast<int>(face), edge), [&](Canvas& canvas) {
    on_face(canvas, face, [&] {
      canvas.within({0.5, 0.5}, {1, 1}, edge * std::numbers::pi / 2, [&] {
        canvas.box({-0.5, -0.5, 1, 0.7}).fill({0, -0.5}, ink.faded(0.34), {0, 0.2}, ink.faded(0));
      });
    });
  });
}

void Models::draw_box(Canvas& canvas, Corner low, Corner high, Color top, Color side) const {
  const auto at = [&](double x, double y, double z) { return project(x - 0.5, y - 0.5, z - 0.5); };
  const Spot near = at(high.x, high.y, high.z), foot = at(high.x, high.y, low.z);
  const Spot left = at(low.x, high.y, high.z), right = at(high.x, low.y, high.z);
  canvas.polygon({left, near, foot, at(low.x, high.y, low.z)}).fill(lit_as(side, Face::south));
  canvas.polygon({near, right, at(high.x, low.y, low.z), foot}).fill(lit_as(side, Face::east));
  canvas.polygon({left, at(low.x, low.y, high.z), right, near}).fill(lit_as(top, Face::top));
}

void Models::draw_model(Canvas& canvas, const Block& block, int variant) const {
  const Color color = parse_color(block.color), side = parse_color(block.side, color);
  const std::string& form = block.form;
  const auto post = [&](double reach, double top) {
    draw_box(canvas, {0.5 - reach, 0.5 - reach, 0}, {0.5 + reach, 0.5 + reach, top}, side, side);
  };
  if (form == "trunk") return post(0.26, 1);
  if (form == "fence") return post(0.11, 0.95);
  if (form == "door") return draw_box(canvas, {0.1, 0.1, 0}, {0.9, 0.9, 1}, color, side);
  if (form == "table") {
    post(0.14, 0.6);
    return draw_box(canvas, {0.05, 0.05, 0.6}, {0.95, 0.95, 0.75}, color, side);
  }
  if (form == "bed") {
    draw_box(canvas, {0.05, 0, 0}, {0.95, 1, 0.4}, color, side);
    return draw_box(canvas, {0.15, 0.05, 0.4}, {0.85, 0.35, 0.52}, candle, candle);
  }
  if (form == "lamp") {
    post(0.06, 0.6);
    const Color flame = shade(parse_color(block.glow, color), 0.6);
    return draw_box(canvas, {0.3, 0.3, 0.55}, {0.7, 0.7, 1}, side, flame);
  }
  Scatter scatter(variant);
  canvas.within({}, {1.0 * unit_, 1.0 * unit_}, 0, [&] {
    form == "foliage" ? draw_crown(canvas, color, scatter)
                      : draw_growth(canvas, form, color, side, scatter);
  });
}

const Canvas& Models::model(const Block& block, int variant) {
  return stamp(
      fmt::format("{} {} {} {} {}", block.form, block.color, block.side, block.glow, variant),
      [&](Canvas& canvas) { draw_model(canvas, block, variant); });
}

const Canvas& Models::rail(const Block& fence, Face towards) {
  return stamp(
      fmt::format("rail {} {}", fence.color, static_cast<int>(towards)), [&](Canvas& canvas) {
        const Color color = parse_color(fence.color);
        // The stamp lies halfway between two posts.
        const Corner low = towards == Face::east ? Corner{0.1, 0.45, 0.5} : Corner{0.45, 0.1, 0.5};
        draw_box(canvas, low, {1 - low.x, 1 - low.y, 0.72}, color, color);
      });
}

}  // namespace labyrinth::paint
