#pragma once

#include "base/result.hpp"
#include "game/economy/coins.hpp"
#include "game/spells/rune_card.hpp"

// What runes come to when they are put together. Nothing here reads the world.
namespace labyrinth {

struct Weave {
  Coins price = 0;
  std::optional<Power> power;  ///< None for a rift.
  double lasting = 1;          ///< Of a rift, in rift lifetimes.
};

/// The runes are in the order of their sorts. The error says why they make no spell.
Result<Weave> weave_runes(std::span<const RuneCard* const> runes);

/// Such as "Far Ember Dart".
std::string plain_name_of(std::span<const RuneCard* const> runes);

}  // namespace labyrinth
