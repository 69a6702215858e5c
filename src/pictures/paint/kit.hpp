#pragma once

#include <filesystem>
#include <unordered_map>

#include "pictures/paint/canvas.hpp"
#include "pictures/paint/sketch.hpp"

namespace labyrinth::paint {

/// What one painter keeps from picture to picture: small paintings, made once and then stamped.
class Kit {
 public:
  /// `data` holds `art/` and the page's `web/icons/`.
  explicit Kit(std::filesystem::path data) : data_(std::move(data)) {}

  /// The stamp that `key` names, made if it is new. It lasts until `tidy`.
  template <class Make>
  const Canvas& stamp(std::string key, Make make) {
    const auto found = stamps_.find(key);
    return found != stamps_.end() ? found->second : keep(std::move(key), make());
  }

  /// One line of plain text in any script, cut to `widest` pixels.
  const Canvas& lettering(std::string_view text, int size, Color color, int widest = 1000);

  /// Lettering outlined in ink, to be read against anything.
  const Canvas& label(std::string_view text, int size, Color color = candle, int widest = 200);

  /// An icon, or else its glyph, lit from above and outlined in ink.
  const Canvas& sprite(const Emblem& emblem, int side);

  const Canvas& halo(Color color, int radius);

  /// The text of a file under `art/`; empty if it is missing.
  const std::string& art(const std::string& name);

  /// Forgets every stamp, if they have grown too many.
  void tidy();

 private:
  const Canvas& keep(std::string key, Canvas canvas);
  Canvas silhouette(const Emblem& emblem, int side);

  std::filesystem::path data_;
  std::unordered_map<std::string, Canvas> stamps_;
  std::unordered_map<std::string, std::string> art_;
  size_t bytes_ = 0;
};

/// Whether the document could be read.
bool paint_svg(Canvas& canvas, std::string_view svg, Box frame);

}  // namespace labyrinth::paint
