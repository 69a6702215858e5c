#pragma once

#include "game/doors/chart.hpp"

namespace labyrinth {

/// What a known door is called: an exit keeps its own name until the agent has been through.
std::string door_label(const Catalogue& cards, const Chart& chart, const Door& door);

/// How doors are shown: in a venue's description, among the next steps and in the view.
void add_signposts(Rulebook& rulebook);

}  // namespace labyrinth
