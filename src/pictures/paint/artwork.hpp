#pragma once

#include "pictures/paint/canvas.hpp"
#include "pictures/paint/sketch.hpp"

// Players' assets within a picture.
namespace labyrinth::paint {

enum class Fit { cover, contain };

/// Lays a PNG in the middle of the box. Small ones keep their square pixels. None paints nothing.
void paint_artwork(Canvas& canvas, const Bytes& png, Box box, Fit fit);

/// The picture with the PNG, if there is one, across its top.
Canvas under_banner(Canvas picture, const Bytes& png);

}  // namespace labyrinth::paint
