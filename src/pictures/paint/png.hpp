#pragma once

#include "pictures/paint/canvas.hpp"

namespace labyrinth::paint {

/// The canvas as an opaque PNG.
std::string to_png(const Canvas& canvas);

}  // namespace labyrinth::paint
