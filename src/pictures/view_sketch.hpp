#pragma once

#include "engine/news.hpp"
#include "pictures/paint/sketch.hpp"

namespace labyrinth {

paint::ViewSketch sketch_view(const View& view);

}  // namespace labyrinth
