#pragma once

#include "game/economy/purse.hpp"
#include "game/props/prop.hpp"

// Agents' own shops. Every market reaches every stall, and a stall sells while its keeper is away.
namespace labyrinth {

struct Stall {
  static constexpr std::string_view kind = "stall";
  static constexpr Index<Stall> by_tending{"stall.tended"};  ///< The most lately stocked first.
  static constexpr size_t most_wares = 8;

  AgentId id;
  std::map<PropId, Coins> prices;
  Time tended{};

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Stall, id, prices, tended)

/// Nothing if no stall within reach has such a thing.
std::optional<Reply> buy_from_stall(Transaction& tx, const Agent& agent, const PricedName& wanted);

void add_stalls(Rulebook& rulebook);

}  // namespace labyrinth
