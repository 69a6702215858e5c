#pragma once

#include "pictures/paint/board.hpp"
#include "pictures/paint/kit.hpp"

// What a view shows of a fight or a climb.

namespace labyrinth::paint {

/// The cells that are about to be hit.
void paint_threats(Canvas& canvas, Kit& kit, const Board& board, const ViewSketch& view);

/// With its number, its health and a sign of its mood.
void paint_creature(Canvas& canvas, Kit& kit, const Board& board, const Creature& creature);

/// The panel under the board: health, the watch, and what the nearest creatures mean to do.
int panel_height(const ViewSketch& view);
void paint_panel(Canvas& canvas, Kit& kit, const Board& board, const ViewSketch& view);

}  // namespace labyrinth::paint
