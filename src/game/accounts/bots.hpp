#pragma once

#include "game/accounts/accounts.hpp"

// A bot's name ends in a mark that nobody else's may, so it is known wherever it is shown.
namespace labyrinth {

inline constexpr std::string_view bot_mark = "(bot)";
inline constexpr std::string_view bot_identity_prefix = "bot:";

struct BotRules {
  int bots = 0;  ///< How many a server keeps about.

  Result<> validate() const {
    if (bots < 0 || bots > 100) return fail("bad_rule", "bots is from 0 to 100");
    return {};
  }
};
LABYRINTH_FIELDS(BotRules, bots)

inline bool is_bot(const Account& account) {
  return account.identity.starts_with(bot_identity_prefix);
}

}  // namespace labyrinth
