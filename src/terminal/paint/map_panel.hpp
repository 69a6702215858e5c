#pragma once

#include "terminal/client/sightings.hpp"
#include "terminal/paint/canvas.hpp"

namespace labyrinth::terminal {

/// Which cell stands where on the screen.
struct Camera {
  Area area;
  Point corner;        ///< The cell at the top left.
  int cell_width = 2;  ///< Two columns make a cell about square.

  Area area_of(Point cell) const;
  Point cell_at(Point on_screen) const;
};

/// Centred on `focus`, but moved over where that lets all that has been seen show.
Camera frame(const WorldView& view, Area area, Point focus, int cell_width);

/// What the last reply adds to the map for a while.
struct Traces {
  std::vector<Point> trail;
  std::vector<Point> struck;
  std::vector<Point> healed;
};

Traces traces_in(const Reply& reply);

/// Of the present timeline, or of the place's light.
std::optional<Color> tint_of(const WorldView& view);

Style style_of(const SeenTile& tile);
Style style_of(const Sighting& sighting);

void paint_map(Canvas& canvas, const Camera& camera, const WorldView& view, const Traces& traces);

}  // namespace labyrinth::terminal
