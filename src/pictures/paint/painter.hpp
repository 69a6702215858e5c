#pragma once

#include <filesystem>
#include <memory>

#include "pictures/paint/sketch.hpp"

namespace labyrinth {

struct Picture {
  static constexpr int max_side = 1024;
  static constexpr size_t max_bytes = 1 << 20;

  std::string png;
  std::string alt;  ///< What it shows, in plain text.
  int width = 0;
  int height = 0;
};

namespace paint {

class Kit;

/// Turns sketches into pictures, on one thread at a time. It grows quicker with use.
class Painter {
 public:
  /// `data` holds `art/` and the page's `web/icons/`.
  explicit Painter(std::filesystem::path data);
  ~Painter();

  Result<Picture> paint(const Sketch& sketch);

 private:
  std::unique_ptr<Kit> kit_;
};

}  // namespace paint
}  // namespace labyrinth
