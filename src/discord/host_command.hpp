#pragma once

#include "discord/application.hpp"
#include "discord/interaction.hpp"
#include "engine/transaction.hpp"

namespace labyrinth::discord {

/// `/host`, by which whoever manages a server picks its channels and roles. It deals in Discord's
/// own things, so it is no verb of the game.
Value describe_host_command();

/// Gives markdown: how the server now stands. The sender has been admitted.
Result<std::string> run_host_command(Transaction& tx, const Interaction& interaction,
                                     const Application& application);

}  // namespace labyrinth::discord
