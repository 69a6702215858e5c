#pragma once

#include "pictures/studio.hpp"
#include "server/route.hpp"

namespace labyrinth {

/// Paints the picture that a reply names, as its caller perceives it now.
Route picture_route(Studio& studio, RateLimit& limit);

void write_metrics(const Studio& studio, MetricsText& out);

}  // namespace labyrinth
