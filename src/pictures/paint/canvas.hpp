#pragma once

#include <cairo.h>

#include <functional>
#include <memory>
#include <span>

#include "pictures/paint/color.hpp"

namespace labyrinth::paint {

struct Spot {
  double x = 0;
  double y = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  bool overlaps(const Box& other) const {
    return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
           other.y < y + height;
  }
};

/// Pixels to paint on, transparent at first. A shape is traced, and then filled, stroked or both:
/// `canvas.oval(...).fill(gold).stroke(ink, 2)`.
class Canvas {
 public:
  Canvas(int width, int height);

  int width() const { return cairo_image_surface_get_width(surface()); }
  int height() const { return cairo_image_surface_get_height(surface()); }
  Box whole() const { return {0, 0, double(width()), double(height())}; }
  cairo_t* cairo() const { return cairo_.get(); }
  cairo_surface_t* surface() const { return cairo_get_target(cairo()); }

  /// Premultiplied ARGB, row by row.
  std::span<const uint32_t> pixels() const;

  Canvas& box(Box box, double rounding = 0);
  Canvas& oval(Spot middle, double across, double down = 0, double turn = 0);
  Canvas& line(Spot from, Spot to);
  Canvas& curve(Spot from, Spot towards, Spot to);
  Canvas& polygon(std::initializer_list<Spot> corners);

  /// SVG path data, of the commands M, L, Q, C and Z alone.
  Canvas& path(const char* data);

  Canvas& fill(Color color);
  Canvas& fill(Spot from, Color first, Spot to, Color last);
  Canvas& stroke(Color color, double thickness);

  /// A light that fades to nothing at `radius`.
  void haze(Color color, Spot middle, double radius);

  /// Lays on another canvas, at whole pixels since that is many times quicker.
  void put(const Canvas& other, Spot corner, double alpha = 1);
  void put_centred(const Canvas& other, Spot middle, double alpha = 1);

  /// Paints the shape of another canvas, grown by `thickness`.
  void outline(const Canvas& shape, Spot corner, Color color, double thickness);

  /// Paints the present source through the shape of another canvas.
  void stencil(const Canvas& shape, Spot corner);
  Canvas& dip(Color color);
  Canvas& dip(Spot from, Color first, Spot to, Color last);

  /// Paints with the origin moved to `origin`, in units of `scale`, turned by `turn` radians.
  void within(Spot origin, Spot scale, double turn, const std::function<void()>& paint);

 private:
  struct Release {
    void operator()(cairo_t* cairo) const { cairo_destroy(cairo); }
  };

  std::unique_ptr<cairo_t, Release> cairo_;
};

}  // namespace labyrinth::paint
