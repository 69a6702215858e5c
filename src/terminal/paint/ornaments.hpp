#pragma once

#include "terminal/paint/canvas.hpp"

namespace labyrinth::terminal {

/// `─ Title ────` along a row.
void paint_rule(Canvas& canvas, Area row, std::string_view title = {});

/// A framed panel, centred in `room`, for content of this size or as much of it as fits. Gives the
/// content's area.
Area paint_box(Canvas& canvas, Area room, Point size, std::string_view title);

/// The widest content that a box in `room` should hold, for comfortable reading.
int reading_width(Area room);

/// Writes on the bottom edge of the box around `content`.
void paint_footer(Canvas& canvas, Area content, std::string_view text);

/// A bar with its name and figure written across it.
void paint_gauge(Canvas& canvas, Area row, double share, Color color, std::string_view name,
                 std::string_view figure = {});

/// Shows `lines` from `scroll`, which is first brought within range, with a bar beside them if
/// there are more.
void paint_scrolling(Canvas& canvas, Area area, const Lines& lines, int& scroll);

}  // namespace labyrinth::terminal
