#pragma once

#include "game/quests/search.hpp"

namespace labyrinth::searching {

/// With this much favour a faction bars no way; with this little, every one.
inline constexpr int trusted_favour = 2;
inline constexpr int hated_favour = -2;

int favour_with(const Search& search, const CardId& faction);

/// Tells the agent. A large gain offends the faction's rival, and high favour is rewarded.
void shift_favour(Transaction& tx, Search& search, const FactionCard& faction, int by);

void add_favour(Rulebook& rulebook);

}  // namespace labyrinth::searching
