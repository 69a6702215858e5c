#pragma once

#include "game/economy/purse.hpp"
#include "game/props/prop.hpp"

// Barter in escrow. A table is two sides that face each other, and each agent writes only their
// own.
namespace labyrinth {

inline constexpr std::string_view trade_keeper = "trade";
inline constexpr size_t max_props_offered = 8;

struct TradeSide {
  static constexpr std::string_view kind = "trade_side";
  static constexpr Index<TradeSide> by_partner{"trade_side.partner"};

  AgentId id;
  AgentId partner;
  std::string revision;  ///< New at every change to what this side offers.

  // Each names terms, so that any change to either side makes it stale.
  std::string seen;
  std::string agreed;

  void list_in(Listings& listings) const { listings.add(by_partner, partner); }
};
LABYRINTH_FIELDS(TradeSide, id, partner, revision, seen, agreed)

/// The partner's side, if they have come to the table.
const TradeSide* side_facing(Transaction& tx, const TradeSide& side);

/// Names all that is on the table now. It is the same from both sides.
std::string terms_of(Transaction& tx, const TradeSide& side);

/// What a side offers, in words.
std::string offer_in_words(Transaction& tx, const AgentId& agent);

/// Undoes both agreements, and gives the table more time.
void revise_offer(Transaction& tx, TradeSide& side);

/// Swaps everything. If it fails, the caller must refuse, which undoes what it had begun.
Result<> strike_deal(Transaction& tx, const TradeSide& side);

/// Gives everything back, and tells both why.
void clear_table(Transaction& tx, const AgentId& agent, std::string_view why);

void add_trade_table(Rulebook& rulebook);

}  // namespace labyrinth
