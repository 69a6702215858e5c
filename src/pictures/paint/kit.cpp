#include "pictures/paint/kit.hpp"

#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"

namespace labyrinth::paint {
namespace {

constexpr size_t max_stamp_bytes = 32 << 20;
constexpr size_t max_art_bytes = 256 << 10;
constexpr size_t max_letters = 80;

constexpr auto boulder_shape =
    "M12 114L18 72L38 40L70 30L60 62L76 84L68 62L79 33L104 56L116 92L112 114Z";
constexpr auto lamp_shape =
    "M64 10C72 34 88 42 88 60C88 72 78 78 64 78C50 78 40 72 40 60C40 48 50 44 52 32"
    "C60 36 66 26 64 10ZM30 84L98 84C94 96 82 102 70 103L70 110L86 118L42 118L58 110L58 103"
    "C46 102 34 96 30 84Z";

template <class T>
using Counted = std::unique_ptr<T, decltype([](T* object) { g_object_unref(object); })>;

Canvas letter(std::string_view text, int size, Color color, int widest) {
  const Counted<PangoContext> context(
      pango_font_map_create_context(pango_cairo_font_map_get_default()));
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options(context.get(), options);
  cairo_font_options_destroy(options);

  const Counted<PangoLayout> layout(pango_layout_new(context.get()));
  PangoAttrList* style = pango_attr_list_new();
  for (PangoAttribute* attribute :
       {pango_attr_family_new("Vollkorn,serif"), pango_attr_weight_new(PANGO_WEIGHT_BOLD),
        pango_attr_size_new_absolute(size * PANGO_SCALE), pango_attr_font_features_new("lnum")})
    pango_attr_list_insert(style, attribute);
  pango_layout_set_attributes(layout.get(), style);
  pango_attr_list_unref(style);
  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  pango_layout_set_text(layout.get(), shorten(printable(text), max_letters).c_str(), -1);
  pango_layout_set_width(layout.get(), widest * PANGO_SCALE);
  pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);

  // Whatever fonts a script needs, capitals sit in the middle of the canvas.
  PangoRectangle extent;
  pango_layout_get_pixel_extents(layout.get(), nullptr, &extent);
  Canvas canvas(std::min(extent.width, widest) + 2, size * 3 / 2);
  const int baseline = canvas.height() / 2 + size / 3;
  cairo_move_to(canvas.dip(color).cairo(), 1 - extent.x,
                baseline - PANGO_PIXELS(pango_layout_get_baseline(layout.get())));
  pango_cairo_show_layout(canvas.cairo(), layout.get());
  return canvas;
}

/// A card's `icon` becomes part of a path.
bool is_icon_name(std::string_view name) {
  return !name.empty() &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

}  // namespace

bool paint_svg(Canvas& canvas, std::string_view svg, Box frame) {
  if (svg.empty()) return false;
  const Counted<RsvgHandle> document(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr));
  const RsvgRectangle viewport{frame.x, frame.y, frame.width, frame.height};
  cairo_new_path(canvas.cairo());
  return document &&
         rsvg_handle_render_document(document.get(), canvas.cairo(), &viewport, nullptr);
}

const Canvas& Kit::lettering(std::string_view text, int size, Color color, int widest) {
  return stamp(fmt::format("lettering {} {} {} {}", size, hex_of(color), widest, text),
               [&] { return letter(text, size, color, widest); });
}

const Canvas& Kit::label(std::string_view text, int size, Color color, int widest) {
  return stamp(fmt::format("label {} {} {} {}", size, hex_of(color), widest, text), [&] {
    const Canvas letters = letter(text, size, color, widest);
    Canvas canvas(letters.width() + 6, letters.height() + 6);
    canvas.outline(letters, {3, 3}, ink, 2.4);
    canvas.put(letters, {3, 3});
    return canvas;
  });
}

Canvas Kit::silhouette(const Emblem& emblem, int side) {
  Canvas shape(side, side);
  const double margin = std::ceil(side / 16.0);
  if (is_icon_name(emblem.icon)) {
    const auto svg = read_file(data_ / "web/icons" / (emblem.icon + ".svg"), max_art_bytes);
    if (svg && paint_svg(shape, *svg, {margin, margin, side - 2 * margin, side - 2 * margin}))
      return shape;
  }
  // The glyphs of blocks whose cards give them no look, which mean nothing as letters.
  if (emblem.glyph == "&" || emblem.glyph == "*") {
    shape.within({}, {side / 128.0, side / 128.0}, 0,
                 [&] { shape.path(emblem.glyph == "&" ? boulder_shape : lamp_shape).fill(ink); });
  } else {
    shape.put_centred(
        letter(emblem.glyph.empty() ? "?" : emblem.glyph, side * 4 / 5, ink, 2 * side),
        {side / 2.0, side / 2.0});
  }
  return shape;
}

const Canvas& Kit::sprite(const Emblem& emblem, int side) {
  const auto key = fmt::format("sprite {} {} {} {}", side, emblem.color, emblem.glyph, emblem.icon);
  return stamp(key, [&] {
    const Canvas shape = silhouette(emblem, side);
    const Color color = parse_color(emblem.color);
    Canvas canvas(side, side);
    canvas.outline(shape, {}, ink, std::clamp(side / 24.0, 1.6, 4.0));
    canvas.dip({side * 0.3, 0}, shade(color, 0.55), {side * 0.6, side * 1.0}, shade(color, -0.05));
    canvas.stencil(shape, {});
    return canvas;
  });
}

const Canvas& Kit::halo(Color color, int radius) {
  return stamp(fmt::format("halo {} {} {}", hex_of(color), color.alpha, radius), [&] {
    Canvas canvas(2 * radius, 2 * radius);
    canvas.haze(color, {radius * 1.0, radius * 1.0}, radius);
    return canvas;
  });
}

const std::string& Kit::art(const std::string& name) {
  const auto [found, is_new] = art_.try_emplace(name);
  if (is_new) found->second = read_file(data_ / "art" / name, max_art_bytes).value_or("");
  return found->second;
}

const Canvas& Kit::keep(std::string key, Canvas canvas) {
  constexpr size_t overhead = 2048;
  bytes_ += canvas.pixels().size_bytes() + key.size() + overhead;
  return stamps_.emplace(std::move(key), std::move(canvas)).first->second;
}

void Kit::tidy() {
  if (bytes_ <= max_stamp_bytes) return;
  stamps_.clear();
  bytes_ = 0;
}

}  // namespace labyrinth::paint

#ifdef __SANITIZE_ADDRESS__
/// Fontconfig holds its patterns by offsets, which LeakSanitizer cannot follow.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libfontconfig.so";
}
#endif
