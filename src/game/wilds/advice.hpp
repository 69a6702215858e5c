#pragma once

#include "game/wilds/builder.hpp"

// What to build, for players who go by the buttons.
namespace labyrinth {

Materials cost_of(const Catalogue& cards, const Pattern& pattern);

/// How much trouble the agent would have in finding the rest of the materials where they are.
int trouble_of(Transaction& tx, const Agent& agent, const Pattern& pattern);

/// For each lack of the settlement that the agent is in, a button for the easiest build to answer
/// it.
void offer_wanted_builds(Transaction& tx, const Agent& agent, Reply& reply);

}  // namespace labyrinth
