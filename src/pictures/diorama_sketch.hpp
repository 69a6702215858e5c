#pragma once

#include "game/places/scenery.hpp"
#include "pictures/paint/sketch.hpp"

namespace labyrinth {

/// Without scenery, it is raised from the view's plan.
paint::DioramaSketch sketch_diorama(const Catalogue& cards, const View& view,
                                    std::optional<Scenery> scenery);

}  // namespace labyrinth
