#pragma once

#include "game/floors/canvas.hpp"
#include "game/floors/route.hpp"

namespace labyrinth::floors {

/// No creature starts within this many cells of the climber.
inline constexpr int quiet_round_start = 7;

/// A floor whose rooms and route are settled, while the steps below fill it in, in their order.
struct Draft {
  const TowerCard& tower;
  const Storey& storey;
  const ZoneCard& zone;
  const BranchCard* branch;  ///< That this floor is in, if any.
  bool ends_branch;
  std::vector<const BranchCard*> openings;  ///< The branches that leave from it.
  std::vector<const TimelineCard*> characters;
  const Warren& warren;
  const Route& route;
  Dice& dice;
  FloorPlan& plan;
  Canvas canvas;

  Area commons;   ///< The cells of the rooms that are not vaults.
  Area doorways;  ///< Links, and the cells next to them.
  Area kept;      ///< What later steps leave alone: the start, exits, clues and fixtures.

  const TimelineCard& character(int timeline) const {
    return *characters[static_cast<size_t>(timeline - 1)];
  }

  void add_spot(Point at, SpotKind kind, int timeline = every_timeline, std::string tag = {}) {
    plan.spots.push_back({at, kind, timeline, std::move(tag)});
    if (timeline == every_timeline) kept.add(at);
  }
};

/// Walls, ground, doors and vaults.
void build_rooms(Draft& draft);

/// The start, the exits with their clues, and any rift. False if a room is too cramped.
bool place_exits(Draft& draft);

/// What rooms hold in every timeline.
void furnish_rooms(Draft& draft);

/// Terminals, lore and what a branch is visited for. False if there is no space for them.
bool place_fixtures(Draft& draft);

/// Shuts the gates, and gives each timeline its character.
void part_timelines(Draft& draft);

/// Each timeline's creatures and finds.
void populate(Draft& draft);

/// A whole number whose average is `amount`.
inline int roughly(double amount, Dice& dice) {
  return static_cast<int>(amount + dice.percent() / 100);
}

}  // namespace labyrinth::floors
