#include "pictures/paint/painter.hpp"

#include "pictures/paint/png.hpp"
#include "pictures/paint/subjects.hpp"

namespace labyrinth::paint {

Painter::Painter(std::filesystem::path data) : kit_(std::make_unique<Kit>(std::move(data))) {}

Painter::~Painter() = default;

Result<Picture> Painter::paint(const Sketch& sketch) {
  kit_->tidy();
  auto [canvas, alt] =
      std::visit([&](const auto& subject) { return painting_of(*kit_, subject); }, sketch);
  Picture picture{to_png(canvas), std::move(alt), canvas.width(), canvas.height()};
  if (picture.png.size() > Picture::max_bytes)
    return fail("no_picture", "This picture is too intricate to send. Try from another spot.");
  return picture;
}

}  // namespace labyrinth::paint
