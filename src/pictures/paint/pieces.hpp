#pragma once

#include "pictures/paint/kit.hpp"

// What stands on a cell. Each stands on the point `foot`, where cells are `cell` pixels wide.

namespace labyrinth::paint {

void paint_shadow(Canvas& canvas, Kit& kit, Spot foot, int width);
void paint_standing(Canvas& canvas, Kit& kit, const Emblem& emblem, Spot foot, int side);

/// One's own carries a lantern and stands in a ring. The dead are pale and float.
void paint_figure(Canvas& canvas, Kit& kit, const Figure& figure, Spot foot, int cell);

/// A known door stands open on lamplight. An unknown one is shut, with a question mark.
void paint_door(Canvas& canvas, Kit& kit, const Doorway& door, Spot foot, int cell);

void paint_fixture(Canvas& canvas, Kit& kit, const Fixture& fixture, Spot foot, int cell);

/// A short text on a disc.
void paint_badge(Canvas& canvas, Kit& kit, std::string_view text, Color color, Spot middle,
                 int radius);

}  // namespace labyrinth::paint
