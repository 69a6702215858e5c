#include "game/economy/shop.hpp"

#include <algorithm>
#include <cmath>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/card_context.hpp"

namespace labyrinth {
namespace {

/// One ware of one shop, so that only those who deal in the same thing contend.
struct ShopShelf {
  static constexpr std::string_view kind = "shop_shelf";

  std::string id;
  double surplus = 0;  ///< Above the normal stock, or below it.
  Time counted{};
};
LABYRINTH_FIELDS(ShopShelf, id, surplus, counted)

std::string shelf_key(const ShopCard& shop, const PropCard& card) {
  return fmt::format("{}/{}", shop.id.text, card.id.text);
}

double surplus_of(Transaction& tx, const ShopCard& shop, const PropCard& card) {
  const auto* shelf = tx.find<ShopShelf>(shelf_key(shop, card));
  if (!shelf) return 0;
  const auto waited = static_cast<double>(std::max(Duration(0), tx.now() - shelf->counted).count());
  return shelf->surplus *
         std::exp2(-waited / static_cast<double>(tx.rules<ShopRules>().restock.count()));
}

/// An empty shelf doubles a price, and each normal stock too many halves it.
double demand_for(Transaction& tx, const ShopCard& shop, const PropCard& card) {
  return std::exp2(std::min(1.0, -surplus_of(tx, shop, card) / shop.stock));
}

}  // namespace

Result<> ShopRules::validate() const {
  if (restock < std::chrono::seconds(1)) return fail("bad_rule", "restock is at least 1s");
  // Above half, buying the last of a counted prop and selling it back could pay.
  if (shop_pays < 0 || shop_pays > 50) return fail("bad_rule", "shop_pays is from 0 to 50");
  if (stall_toll < 0 || stall_toll > 100) return fail("bad_rule", "stall_toll is from 0 to 100");
  return {};
}

void ShopCard::prepare(CardContext& context) {
  context.within("stock", stock, 1, 1000);
  if (sells.size() > most_wares)
    context.error("sells", fmt::format("a shop sells at most {} wares", most_wares));
  if (venues.empty() && venue_tags.empty())
    context.warn("venues", "without venues or venue_tags, this shop is nowhere");
  for (auto& venue : venues) strip_venue_prefix(venue);
  for (auto& tag : venue_tags) tag = fold(trim(tag));
}

void ShopCard::check(const Catalogue& cards, CardContext& context) const {
  for (const auto& venue : venues)
    context.require<VenueCard>(cards, "venues", venue, Severity::warning);
  for (const auto& ware : sells) context.require<PropCard>(cards, "sells", ware, Severity::warning);
}

std::vector<std::string> ShopCard::listings() const {
  std::vector<std::string> keys;
  for (const auto& venue : venues) add_once(keys, venue_listing(venue));
  for (const auto& tag : venue_tags) add_once(keys, "venue-tag:" + tag);
  return keys;
}

std::vector<const ShopCard*> shops_around(Transaction& tx, const Agent& agent) {
  if (!agent.elsewhere.empty()) return {};
  auto shops = tx.cards().listed<ShopCard>(venue_listing(agent.venue));
  for (const auto& tag : venue_card(tx.cards(), agent.venue).tags) {
    for (const auto* shop : tx.cards().listed<ShopCard>("venue-tag:" + tag)) add_once(shops, shop);
  }
  std::erase_if(shops, [&](const ShopCard* shop) { return !tx.holds(shop->when, agent.id); });
  return shops;
}

double worth_of(Transaction& tx, const PropCard& card) {
  const double might = std::clamp(card.attack + card.defense, 0, 99);
  const double value =
      card.value ? *card.value : 3 + might * (might + 1) + static_cast<double>(card.utility.size());
  if (!card.count) return value;
  const double share_out = static_cast<double>(count_in_world(tx, card)) / std::max(1, *card.count);
  return value * (1 + share_out);
}

int stock_left(Transaction& tx, const ShopCard& shop, const PropCard& card) {
  const int shelved =
      std::max(0, static_cast<int>(std::lround(shop.stock + surplus_of(tx, shop, card))));
  return card.count ? std::min(shelved, *card.count - static_cast<int>(count_in_world(tx, card)))
                    : shelved;
}

Coins asking_price(Transaction& tx, const ShopCard& shop, const PropCard& card) {
  constexpr double deepest_cut = 0.5;
  const double price = worth_of(tx, card) * std::max(deepest_cut, demand_for(tx, shop, card));
  return std::max<Coins>(1, std::llround(price));
}

Coins bidding_price(Transaction& tx, const ShopCard& shop, const Prop& prop) {
  const PropCard& card = card_of(tx, prop);
  // What comes free with every life, or from anyone's pen, would be a mint.
  if (!shop.buys || prop.bound || prop.memento || prop.inscription || card.starting ||
      card.origin.trust != Trust::host || !tx.cards().find<PropCard>(prop.card))
    return 0;
  // A shop's own shortage never raises its bid, or buying would make selling pay.
  const double demand = std::min(1.0, demand_for(tx, shop, card));
  return static_cast<Coins>(worth_of(tx, card) * demand * tx.rules<ShopRules>().shop_pays / 100);
}

void move_stock(Transaction& tx, const ShopCard& shop, const PropCard& card, int change) {
  tx.put(ShopShelf{shelf_key(shop, card), surplus_of(tx, shop, card) + change, tx.now()});
}

void add_shops(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<ShopCard>();
  rulebook.vocabulary.add_rules<ShopRules>();
  rulebook.add_record<ShopShelf>();
}

}  // namespace labyrinth
