#pragma once

#include "cards/formula.hpp"
#include "game/economy/coins.hpp"
#include "game/props/prop.hpp"

// The world's own shops, and their prices.
namespace labyrinth {

struct ShopRules {
  Duration restock = std::chrono::hours(6);  ///< In this time a shelf gets halfway back to normal.
  double shop_pays = 40;                     ///< Percent of the price.
  double stall_toll = 5;                     ///< Percent of a stall's sale, for the till.

  Result<> validate() const;
};
LABYRINTH_FIELDS(ShopRules, restock, shop_pays, stall_toll)

struct ShopCard : Card {
  static constexpr std::string_view kind = "shop", folder = "shops";
  static constexpr size_t most_wares = 12;

  std::vector<CardId> venues;
  std::vector<std::string> venue_tags;
  Formula when;
  std::vector<CardId> sells;
  int stock = 6;  ///< Of each ware, on a normal day.
  bool buys = true;
  std::vector<std::string> patter;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(ShopCard, Card, venues, venue_tags, when, sells, stock, buys, patter)

/// Those open to the agent where they stand.
std::vector<const ShopCard*> shops_around(Transaction& tx, const Agent& agent);

/// Its card's `value`, or what its numbers make it; dearer as the pool of a counted prop empties.
double worth_of(Transaction& tx, const PropCard& card);

/// How many the shop could sell now.
int stock_left(Transaction& tx, const ShopCard& shop, const PropCard& card);

Coins asking_price(Transaction& tx, const ShopCard& shop, const PropCard& card);

/// What the shop would pay; 0 if it does not want it.
Coins bidding_price(Transaction& tx, const ShopCard& shop, const Prop& prop);

/// Records that the shop bought one (1) or sold one (-1).
void move_stock(Transaction& tx, const ShopCard& shop, const PropCard& card, int change);

void add_shops(Rulebook& rulebook);

}  // namespace labyrinth
