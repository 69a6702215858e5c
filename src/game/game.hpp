#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// The rules of Labyrinth: every system, in order.
const Rulebook& game_rulebook();

/// Why nobody could wake in a world of these cards, if that is so.
Result<> check_playable(const Catalogue& cards);

}  // namespace labyrinth
