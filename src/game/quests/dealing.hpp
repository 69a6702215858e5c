#pragma once

#include "game/quests/search.hpp"

// Drawing errands, and chains of them, from the cards.
namespace labyrinth::searching {

struct SearchRules {
  int fewest_clues = 4;
  int most_clues = 8;

  Result<> validate() const;
};
LABYRINTH_FIELDS(SearchRules, fewest_clues, most_clues)

/// One that the agent is not on already. Nothing if no card or no other person suits.
std::optional<Task> deal_task(Transaction& tx, const Search& search, const CardId& giver);

/// Replaces the chain with a new one that does not begin with `informant`. It may come out short,
/// or empty, if people or cards run out.
void deal_chain(Transaction& tx, Search& search, const CardId& informant);

}  // namespace labyrinth::searching
