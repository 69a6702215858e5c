#pragma once

#include "pictures/paint/board.hpp"
#include "pictures/paint/kit.hpp"

namespace labyrinth::paint {

/// Floors, walls and the things that stand on them, in the light of `tint` and of their lamps. What
/// is only remembered is dim and hatched.
void paint_scenery(Canvas& canvas, Kit& kit, const Board& board, std::string_view tint);

}  // namespace labyrinth::paint
