#pragma once

#include "game/accounts/accounts.hpp"

namespace labyrinth {

/// Whoever holds a world's file needs no password: a name is enough, and a new one opens an
/// account.
inline Result<const Account*> local_account(Transaction& tx, std::string_view name) {
  if (const Account* account = account_named(tx, name)) return account;
  return open_account(tx, name);
}

}  // namespace labyrinth
