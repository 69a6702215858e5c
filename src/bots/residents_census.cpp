#include "bots/residents_census.hpp"

#include <cmath>

#include "game/economy/shop.hpp"

namespace labyrinth {

double rounded_ratio(double part, double whole) {
  return whole == 0 ? 0 : std::round(part / whole * 1000) / 1000;
}

std::vector<Coins> shop_prices(Transaction& tx) {
  std::vector<Coins> prices;
  for (const auto* shop : tx.cards().all<ShopCard>()) {
    for (const auto& ware : shop->sells)
      prices.push_back(asking_price(tx, *shop, prop_card(tx.cards(), ware)));
  }
  return prices;
}

void take_census(Transaction& tx, std::span<const Coins> first_prices, WeekReport& report) {
  const auto prices = shop_prices(tx);
  double rises = 0;
  for (size_t at = 0; at < prices.size(); ++at)
    rises += static_cast<double>(prices[at]) / static_cast<double>(first_prices[at]);
  report.price_index = rounded_ratio(rises, static_cast<double>(prices.size()));

  int possible = 0;
  int existing = 0;
  int on_stalls = 0;
  int moved = 0;
  for (const auto* card : tx.cards().all<PropCard>()) {
    if (!card->count) continue;
    possible += *card->count;
    for (const auto* prop : tx.query(Prop::by_card, card->id, {.limit = max_query_limit})) {
      ++existing;
      on_stalls += prop->keeper == "stall";
      moved += tx.now() - prop->since < std::chrono::weeks(1);
    }
  }
  report.in_circulation = rounded_ratio(existing, possible);
  report.on_stalls = rounded_ratio(on_stalls, existing);
  report.moved = rounded_ratio(moved, existing);
  report.bank = add_up_bank(tx);
}

}  // namespace labyrinth
