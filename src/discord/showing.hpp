#pragma once

#include "discord/exchange.hpp"
#include "discord/turn.hpp"
#include "server/front.hpp"

namespace labyrinth::discord {

/// Gathers a reply's picture and thread, doing without what does not come soon, and answers. A
/// reply that cannot be shown heads the player's next.
void show_result(const FrontContext& context, VenueThreads& threads, ExchangePtr exchange,
                 TurnResult result);

}  // namespace labyrinth::discord
