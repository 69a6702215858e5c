#include "pictures/paint/artwork.hpp"

#include <algorithm>

#include "pictures/paint/painter.hpp"
#include "pictures/paint/subjects.hpp"

namespace labyrinth::paint {
namespace {

cairo_status_t read_png_bytes(void* source, unsigned char* into, unsigned size) {
  auto& rest = *static_cast<std::string_view*>(source);
  if (rest.size() < size) return CAIRO_STATUS_READ_ERROR;
  rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), size));
  return CAIRO_STATUS_SUCCESS;
}

}  // namespace

void paint_artwork(Canvas& canvas, const Bytes& png, Box box, Fit fit) {
  std::string_view rest = png.content;
  if (rest.empty()) return;
  const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> image(
      cairo_image_surface_create_from_png_stream(read_png_bytes, &rest), cairo_surface_destroy);
  if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS) return;
  const double width = cairo_image_surface_get_width(image.get());
  const double height = cairo_image_surface_get_height(image.get());
  const double across = box.width / width, down = box.height / height;
  const double scale = fit == Fit::cover ? std::max(across, down) : std::min(across, down);

  cairo_t* cairo = canvas.cairo();
  cairo_save(cairo);
  cairo_new_path(cairo);
  cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
  cairo_clip(cairo);
  cairo_translate(cairo, box.x + box.width / 2, box.y + box.height / 2);
  cairo_scale(cairo, scale, scale);
  cairo_set_source_surface(cairo, image.get(), -width / 2, -height / 2);
  cairo_pattern_set_filter(cairo_get_source(cairo),
                           scale >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  if (fit == Fit::cover) cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
  cairo_paint(cairo);
  cairo_restore(cairo);
}

Canvas under_banner(Canvas picture, const Bytes& png) {
  const int height = std::min(200, Picture::max_side - picture.height());
  if (png.content.empty() || height <= 0) return picture;
  Canvas both(picture.width(), picture.height() + height);
  const Box banner{0, 0, 1.0 * both.width(), 1.0 * height};
  both.box(banner).fill(night);
  paint_artwork(both, png, banner, Fit::cover);
  both.put(picture, {0, banner.height});
  both.line({0, banner.height}, {banner.width, banner.height}).stroke(gold, 2);
  return both;
}

Painting painting_of(Kit& /*kit*/, const ArtworkSketch& artwork) {
  Canvas canvas(440, 440);
  canvas.box(canvas.whole()).fill(mix(night, candle, 0.15));
  paint_artwork(canvas, artwork.png, {20, 20, 400, 400}, Fit::contain);
  canvas.box({7, 7, 426, 426}, 12).stroke(gold.faded(0.7), 2);
  return {std::move(canvas), fmt::format("{}, a player's picture.", artwork.name)};
}

}  // namespace labyrinth::paint
