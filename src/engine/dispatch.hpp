#pragma once

#include "engine/sweeping.hpp"
#include "engine/transaction.hpp"

namespace labyrinth {

/// Takes a player's command all the way to its reply.
Reply answer_command(Transaction& tx, const Command& command);

/// Sends a timer's command, if the timer is still due.
Reply fire_timer(Transaction& tx, std::string_view timer_id);

/// Erases the replies that are too old to be given again.
void forget_old_requests(Transaction& tx, Sweeping& sweeping);

}  // namespace labyrinth
