#pragma once

#include <memory>

#include "discord/settings.hpp"

namespace labyrinth {

class Front;
struct FrontContext;

namespace discord {

/// Connects to Discord, registers the commands, prints the invite link and plays. A token that is
/// refused before the bot has ever been ready stops the server; later it stops only the bot.
std::unique_ptr<Front> open_bot(const Settings& settings, const FrontContext& context);

}  // namespace discord
}  // namespace labyrinth
