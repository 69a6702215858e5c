#pragma once

#include "pictures/paint/kit.hpp"

namespace labyrinth::paint {

struct Painting {
  Canvas canvas;
  std::string alt;
};

Painting painting_of(Kit& kit, const ViewSketch& view);
Painting painting_of(Kit& kit, const DioramaSketch& diorama);
Painting painting_of(Kit& kit, const PortraitSketch& portrait);
Painting painting_of(Kit& kit, const MapSketch& map);
Painting painting_of(Kit& kit, const ChartSketch& chart);
Painting painting_of(Kit& kit, const ArtworkSketch& artwork);

}  // namespace labyrinth::paint
