#pragma once

#include "game/agents/agent.hpp"
#include "game/doors/doors.hpp"
#include "game/places/places.hpp"
#include "game/props/props.hpp"
#include "game/scenes/scenes.hpp"

namespace labyrinth::fuzz {

/// The game as far as scenes. The rest would triple the time to build, and uses the same readers.
inline const Rulebook& first_systems() {
  static const Rulebook rulebook = [] {
    Rulebook some;
    for (const auto add : {add_accounts, add_places, add_agents, add_doors, add_props, add_scenes})
      add(some);
    return some;
  }();
  return rulebook;
}

}  // namespace labyrinth::fuzz
