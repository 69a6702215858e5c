#pragma once

#include "pictures/paint/canvas.hpp"

namespace labyrinth::paint {

/// Enough that the eye finds no pattern.
inline constexpr int texture_variants = 6;

/// Covers the unit square with a block's texture, or with `water`. Any other name is plain.
void paint_texture(Canvas& canvas, std::string_view name, Color color, int variant);

/// The same from the side, where stone lies in courses and planks stand on end.
void paint_side_texture(Canvas& canvas, std::string_view name, Color color, int variant);

}  // namespace labyrinth::paint
