#pragma once

#include "engine/transaction.hpp"
#include "pictures/paint/sketch.hpp"

namespace labyrinth {

paint::DioramaSketch sketch_diorama(Transaction& tx, const AgentId& agent);

}  // namespace labyrinth
