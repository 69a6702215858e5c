#pragma once

#include "game/economy/purse.hpp"

// Eliza at her counter, which is wherever a brass lily can come up.
namespace labyrinth {

struct ShowBank {
  static constexpr std::string_view verb = "bank";
};
LABYRINTH_NO_FIELDS(ShowBank)

struct Borrow {
  static constexpr std::string_view verb = "borrow";
  Coins amount = 0;
};
LABYRINTH_FIELDS(Borrow, amount)

/// Whether the agent stands in a venue tagged `market`.
bool is_at_market(Transaction& tx, const Agent& agent);

void add_bank(Rulebook& rulebook);

}  // namespace labyrinth
