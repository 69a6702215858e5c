#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct Trek {
  static constexpr std::string_view verb = "trek";
  std::optional<std::string> place;
};
LABYRINTH_FIELDS(Trek, place)

/// The way out into the Wilds, the way back, and journeys to places known.
void add_trekking(Rulebook& rulebook);

}  // namespace labyrinth
