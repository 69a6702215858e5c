#pragma once

#include "game/economy/purse.hpp"

// What `simulate world` reports. Unlike the bots, it may read anything.
namespace labyrinth {

/// A week's dealings, and how things stand at its end.
struct WeekReport {
  int week = 0;
  int64_t commands = 0;
  int players = 0;
  int deaths = 0;
  int purchases = 0;
  int sales = 0;
  int trades = 0;
  int crafts = 0;
  double mean_price_paid = 0;
  double mean_price_got = 0;

  double price_index = 0;     ///< What shops ask, over what they asked in an untouched world.
  double in_circulation = 0;  ///< Of all the counted props that could exist, the share that do.
  double on_stalls = 0;       ///< Of those, the share for sale,
  double moved = 0;           ///< and the share that were found, dropped or passed on this week.
  BankTotals bank;
};
LABYRINTH_FIELDS(WeekReport, week, commands, players, deaths, purchases, sales, trades, crafts,
                 mean_price_paid, mean_price_got, price_index, in_circulation, on_stalls, moved,
                 bank)

/// To three places; 0 if `whole` is.
double rounded_ratio(double part, double whole);

/// What the shops ask now, ware by ware.
std::vector<Coins> shop_prices(Transaction& tx);

/// Fills in how things stand.
void take_census(Transaction& tx, std::span<const Coins> first_prices, WeekReport& report);

}  // namespace labyrinth
