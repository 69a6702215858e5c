#pragma once

#include "game/combat/combat_cards.hpp"

// Powers and abilities in words, made from their numbers.
namespace labyrinth {

/// Such as "a heavy blow from afar, in a burst; stuns". With `figures`, the numbers themselves.
std::string describe_power(const Power& power, bool figures);

/// All that it adds, a phrase each, with figures.
std::vector<std::string> describe_ability(const AbilityCard& card);

std::string_view describe_quirk(Quirk quirk);

}  // namespace labyrinth
