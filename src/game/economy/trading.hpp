#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// A prop, or a number of coins.
struct OfferInTrade {
  static constexpr std::string_view verb = "offer";
  std::optional<std::string> thing;
};
LABYRINTH_FIELDS(OfferInTrade, thing)

void add_trading(Rulebook& rulebook);

}  // namespace labyrinth
