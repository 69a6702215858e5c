#include "pictures/paint/canvas.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

namespace labyrinth::paint {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;

void add_stop(cairo_pattern_t* gradient, double at, Color color) {
  cairo_pattern_add_color_stop_rgba(gradient, at, color.red, color.green, color.blue, color.alpha);
}

void bend_to(cairo_t* cairo, Spot towards, Spot to) {
  Spot from;
  cairo_get_current_point(cairo, &from.x, &from.y);
  cairo_curve_to(cairo, (from.x + 2 * towards.x) / 3, (from.y + 2 * towards.y) / 3,
                 (to.x + 2 * towards.x) / 3, (to.y + 2 * towards.y) / 3, to.x, to.y);
}

Spot read_spot(std::string_view& data) {
  Spot spot;
  for (double* number : {&spot.x, &spot.y}) {
    while (data.starts_with(' ')) data.remove_prefix(1);
    data = {std::from_chars(data.begin(), data.end(), *number).ptr, data.end()};
  }
  return spot;
}

}  // namespace

Canvas::Canvas(int width, int height) {
  cairo_surface_t* surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, std::max(width, 1), std::max(height, 1));
  cairo_.reset(cairo_create(surface));
  cairo_surface_destroy(surface);
  if (cairo_status(cairo()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
  cairo_set_line_cap(cairo(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
}

std::span<const uint32_t> Canvas::pixels() const {
  cairo_surface_flush(surface());
  return {reinterpret_cast<const uint32_t*>(cairo_image_surface_get_data(surface())),
          static_cast<size_t>(width()) * static_cast<size_t>(height())};
}

Canvas& Canvas::box(Box box, double rounding) {
  cairo_new_path(cairo());
  const double radius = std::min({rounding, box.width / 2, box.height / 2});
  if (radius <= 0) {
    cairo_rectangle(cairo(), box.x, box.y, box.width, box.height);
    return *this;
  }
  const double left = box.x + radius, right = box.x + box.width - radius;
  const double top = box.y + radius, bottom = box.y + box.height - radius;
  double turn = 0;
  for (const Spot corner : {Spot{right, bottom}, {left, bottom}, {left, top}, {right, top}}) {
    cairo_arc(cairo(), corner.x, corner.y, radius, turn, turn + quarter_turn);
    turn += quarter_turn;
  }
  cairo_close_path(cairo());
  return *this;
}

Canvas& Canvas::oval(Spot middle, double across, double down, double turn) {
  cairo_new_path(cairo());
  within(middle, {across, down > 0 ? down : across}, turn,
         [&] { cairo_arc(cairo(), 0, 0, 1, 0, 4 * quarter_turn); });
  return *this;
}

Canvas& Canvas::line(Spot from, Spot to) {
  cairo_new_path(cairo());
  cairo_move_to(cairo(), from.x, from.y);
  cairo_line_to(cairo(), to.x, to.y);
  return *this;
}

Canvas& Canvas::curve(Spot from, Spot towards, Spot to) {
  cairo_new_path(cairo());
  cairo_move_to(cairo(), from.x, from.y);
  bend_to(cairo(), towards, to);
  return *this;
}

Canvas& Canvas::polygon(std::initializer_list<Spot> corners) {
  cairo_new_path(cairo());
  for (const Spot corner : corners) cairo_line_to(cairo(), corner.x, corner.y);
  cairo_close_path(cairo());
  return *this;
}

Canvas& Canvas::path(const char* data) {
  cairo_new_path(cairo());
  for (std::string_view rest = data; !rest.empty();) {
    const char command = rest.front();
    rest.remove_prefix(1);
    if (command == 'Z') {
      cairo_close_path(cairo());
      continue;
    }
    const Spot first = read_spot(rest);
    if (command == 'M') cairo_move_to(cairo(), first.x, first.y);
    if (command == 'L') cairo_line_to(cairo(), first.x, first.y);
    if (command == 'Q') bend_to(cairo(), first, read_spot(rest));
    if (command == 'C') {
      const Spot second = read_spot(rest);
      const Spot last = read_spot(rest);
      cairo_curve_to(cairo(), first.x, first.y, second.x, second.y, last.x, last.y);
    }
  }
  return *this;
}

Canvas& Canvas::dip(Color color) {
  cairo_set_source_rgba(cairo(), color.red, color.green, color.blue, color.alpha);
  return *this;
}

Canvas& Canvas::dip(Spot from, Color first, Spot to, Color last) {
  cairo_pattern_t* gradient = cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
  add_stop(gradient, 0, first);
  add_stop(gradient, 1, last);
  cairo_set_source(cairo(), gradient);
  cairo_pattern_destroy(gradient);
  return *this;
}

Canvas& Canvas::fill(Color color) {
  cairo_fill_preserve(dip(color).cairo());
  return *this;
}

Canvas& Canvas::fill(Spot from, Color first, Spot to, Color last) {
  cairo_fill_preserve(dip(from, first, to, last).cairo());
  return *this;
}

Canvas& Canvas::stroke(Color color, double thickness) {
  cairo_set_line_width(cairo(), thickness);
  cairo_stroke_preserve(dip(color).cairo());
  return *this;
}

void Canvas::haze(Color color, Spot middle, double radius) {
  cairo_pattern_t* gradient =
      cairo_pattern_create_radial(middle.x, middle.y, 0, middle.x, middle.y, radius);
  for (const double at : {0.0, 0.25, 0.5, 0.75, 1.0})
    add_stop(gradient, at, color.faded(color.alpha * (1 - at) * (1 - at)));
  cairo_set_source(cairo(), gradient);
  cairo_pattern_destroy(gradient);
  cairo_fill(oval(middle, radius).cairo());
}

void Canvas::put(const Canvas& other, Spot corner, double alpha) {
  cairo_set_source_surface(cairo(), other.surface(), std::round(corner.x), std::round(corner.y));
  cairo_paint_with_alpha(cairo(), alpha);
}

void Canvas::put_centred(const Canvas& other, Spot middle, double alpha) {
  put(other, {middle.x - other.width() / 2.0, middle.y - other.height() / 2.0}, alpha);
}

void Canvas::outline(const Canvas& shape, Spot corner, Color color, double thickness) {
  constexpr int steps = 12;
  dip(color);
  for (int step = 0; step < steps; ++step) {
    const double turn = 4 * quarter_turn * step / steps;
    stencil(shape, {corner.x + std::round(std::cos(turn) * thickness),
                    corner.y + std::round(std::sin(turn) * thickness)});
  }
}

void Canvas::stencil(const Canvas& shape, Spot corner) {
  cairo_mask_surface(cairo(), shape.surface(), corner.x, corner.y);
}

void Canvas::within(Spot origin, Spot scale, double turn, const std::function<void()>& paint) {
  cairo_save(cairo());
  cairo_translate(cairo(), origin.x, origin.y);
  cairo_rotate(cairo(), turn);
  cairo_scale(cairo(), scale.x, scale.y);
  paint();
  cairo_restore(cairo());
}

}  // namespace labyrinth::paint
