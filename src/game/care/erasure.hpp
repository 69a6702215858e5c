#pragma once

#include "game/accounts/accounts.hpp"

// Erasing an account. It starts with the next tick of the clock and goes on in batches, across
// restarts, until every record that could name the account has been read.
namespace labyrinth::care {

/// Does nothing if there is no such account, or its erasure has begun. Says whether it did
/// anything.
bool begin_erasure(Transaction& tx, const AgentId& account);

bool is_erased(Transaction& tx, const AgentId& account);

void add_erasure(Rulebook& rulebook);

}  // namespace labyrinth::care
