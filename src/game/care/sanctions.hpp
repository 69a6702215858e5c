#pragma once

#include "game/accounts/accounts.hpp"

namespace labyrinth::care {

/// Before an account is erased: keeps any sanction under a keyed hash of its identity, and of its
/// name if it has no other, for whoever comes back with that.
void keep_sanction(Transaction& tx, const Account& account);

void add_sanctions(Rulebook& rulebook);

}  // namespace labyrinth::care
