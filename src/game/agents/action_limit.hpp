#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// What the reply offers from here on is a suggestion: `options` would offer it too, so it may be
/// held back.
void begin_suggestions(Reply& reply);

/// Puts these before all else, once suggestions have begun.
void offer_first(Reply& reply, std::span<const Action> urgent);

/// Keeps replies to six actions. It must be added after every system that offers any.
void add_action_limit(Rulebook& rulebook);

}  // namespace labyrinth
