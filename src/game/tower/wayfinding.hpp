#pragma once

#include <functional>

#include "game/tower/ascent.hpp"

// Routes across timelines, by what the climber knows and hopes.
namespace labyrinth::climbing {

/// How far a route may trust what has not been seen.
enum class Reach {
  this_timeline,
  any_timeline,  ///< What is blocked here may be open there.
  unexplored,    ///< So may whatever has not been seen.
  long_shots,    ///< Even furniture may be, and embers can be borne.
};

/// Whether a cell is open in a timeline, as far as the climber can tell.
bool seems_open(Ascent& ascent, const Footfall& cell, Reach reach);

/// The cheapest way to any goal, without its start. Each leg is a step or a shift. It keeps clear
/// of the creatures in view, and shifts as late as it can. `lures` lists the goals that are goals
/// in one timeline only.
std::optional<std::vector<Footfall>> find_route(Ascent& ascent, Reach reach,
                                                const std::function<bool(const Footfall&)>& is_goal,
                                                std::span<const Footfall> lures = {});

}  // namespace labyrinth::climbing
