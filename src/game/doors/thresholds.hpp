#pragma once

#include "game/agents/agent.hpp"

// Cells for what a venue's layout does not draw.
namespace labyrinth {

/// Up to `limit` cells around the place's arrival, the nearest first, each of which can be walked
/// round.
std::vector<Point> cells_out_of_the_way(const Place& place, const Voxels& voxels, size_t limit);

struct Thresholds {
  std::vector<Point> doors;  ///< One for each of the agent's doors here.
  std::vector<Point> rifts;
};

/// A door that the layout lacks, such as the one added to a last dead end, is given a free cell.
Thresholds thresholds_of(Transaction& tx, const Agent& agent);

void add_thresholds(Rulebook& rulebook);

}  // namespace labyrinth
