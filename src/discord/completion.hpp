#pragma once

#include "discord/interaction.hpp"
#include "engine/transaction.hpp"

namespace labyrinth::discord {

/// The choices for the option that is being typed: what the player was lately offered with that
/// verb, and what fits the argument's `completes` among the things that they perceive.
Array complete(Transaction& tx, const Interaction& interaction);

}  // namespace labyrinth::discord
