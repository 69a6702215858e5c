#pragma once

#include "terminal/client/world_view.hpp"
#include "terminal/paint/canvas.hpp"

/// The panels beside the map. Each takes the rows that it needs from the top of `area`.
namespace labyrinth::terminal {

void paint_vitals(Canvas& canvas, Area& area, const WorldView& view, std::string_view name);
void paint_watch(Canvas& canvas, Area& area, const OwnClimb& climb);

/// What stands on `looked_at` is picked out.
void paint_sightings(Canvas& canvas, Area& area, const WorldView& view,
                     std::optional<Point> looked_at);

/// Slots and the pack.
void paint_kit(Canvas& canvas, Area& area, const WorldView& view);
void paint_specials(Canvas& canvas, Area& area, const WorldView& view);

/// What the signs of the scenery in sight stand for.
void paint_legend(Canvas& canvas, Area& area, const WorldView& view);

}  // namespace labyrinth::terminal
