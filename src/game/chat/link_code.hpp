#pragma once

#include "game/accounts/accounts.hpp"

namespace labyrinth {

/// Uses up a code that `link` gave, in any case and however it is spaced. The error's code is
/// `bad_code`.
Result<const Account*> redeem_link_code(Transaction& tx, std::string_view code);

void add_link_codes(Rulebook& rulebook);

}  // namespace labyrinth
