#include "game/economy/shopping.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/next_steps.hpp"
#include "game/economy/bank.hpp"
#include "game/economy/loans.hpp"
#include "game/economy/shop.hpp"
#include "game/economy/stalls.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/outfit.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

struct VisitShop {
  static constexpr std::string_view verb = "shop";
  std::optional<std::string> name;
};
LABYRINTH_FIELDS(VisitShop, name)

/// `prop` may end in "for 12": the least that the seller will take.
struct SellProp {
  static constexpr std::string_view verb = "sell";
  std::optional<std::string> prop;
};
LABYRINTH_FIELDS(SellProp, prop)

struct Quote {
  const ShopCard* shop = nullptr;
  const PropCard* card = nullptr;
  Coins price = 0;
};

Reply no_shop_here() {
  return refuse("no_shop", "There is no shop here. Try a market or a town.");
}

/// A ware as it would be once bought, so that it can be described and named like any prop.
Prop sample_of(const PropCard& card) {
  return {.card = card.id};
}

Quote best_bid(Transaction& tx, std::span<const ShopCard* const> shops, const Prop& prop) {
  Quote best;
  for (const auto* shop : shops) {
    if (const Coins bid = bidding_price(tx, *shop, prop); bid > best.price)
      best = {shop, &card_of(tx, prop), bid};
  }
  return best;
}

/// The cheapest that is in stock, if any is.
Result<Quote> find_ware(Transaction& tx, std::span<const ShopCard* const> shops,
                        std::string_view name) {
  std::vector<Prop> samples;
  for (const auto* shop : shops) {
    for (const auto& id : shop->sells) {
      if (const auto* card = tx.cards().find<PropCard>(id)) samples.push_back(sample_of(*card));
    }
  }
  std::vector<const Prop*> choices;
  choices.reserve(samples.size());
  for (const auto& sample : samples) choices.push_back(&sample);
  const auto picked = pick_prop(tx, choices, name, "Nobody here has, or still has, any");
  if (!picked) return std::unexpected(picked.error());
  const PropCard& card = card_of(tx, **picked);
  Quote best;
  for (const auto* shop : shops) {
    if (!contains(shop->sells, card.id) || stock_left(tx, *shop, card) == 0) continue;
    if (const Coins price = asking_price(tx, *shop, card); !best.shop || price < best.price)
      best = {shop, &card, price};
  }
  if (!best.shop)
    return fail("sold_out", "The last {} has gone. Come back later, or try the stalls.", card.name);
  return best;
}

Reply visit_shop(Transaction& tx, const Agent& agent, const VisitShop& args) {
  const auto shops = shops_around(tx, agent);
  if (shops.empty()) return no_shop_here();
  const auto found = std::ranges::find_if(shops, [&](const ShopCard* each) {
    return !args.name || each->id.text == *args.name || slug(each->name).contains(slug(*args.name));
  });
  if (found == shops.end())
    return refuse("no_shop", "No shop here is called \"{}\". Try {}.", *args.name,
                  shops.front()->name);
  const ShopCard& shop = **found;
  WaresData data{purse_of(tx, agent.id).coins};
  Reply reply{.title = shop.name};
  if (!shop.description.empty()) reply.text.push_back(shop.description);
  if (!shop.patter.empty())
    reply.text.push_back(tx.dice(agent.id, Stream::cosmetic).pick(shop.patter));
  reply.say("You have {}.", coins_in_words(data.coins));
  for (const auto& id : shop.sells) {
    const auto* card = tx.cards().find<PropCard>(id);
    if (!card) continue;
    data.wares.push_back(
        {id.text, id, card->name, asking_price(tx, shop, *card), stock_left(tx, shop, *card)});
    display_ware(reply, data.wares.back(), describe_prop(tx, sample_of(*card), agent.id));
  }
  if (shop.buys) reply.offer("Sell something", SellProp{});
  return reply.with(data);
}

Reply buy_from_shop(Transaction& tx, const Agent& agent, const Quote& quote) {
  const PropCard& card = *quote.card;
  const Purse& purse = purse_of(tx, agent.id);
  if (purse.in_default) {
    return refuse(
               "in_default",
               "Your portrait is behind the counter, and not out of fondness. Repay Eliza first.")
        .offer("Eliza's bank", ShowBank{});
  }
  if (const auto room = check_room_for(tx, agent.id, card); !room)
    return refuse(room.error()).offer("Sell something", SellProp{});
  const auto on_credit = pay_shop(tx, agent.id, quote.price);
  if (!on_credit) {
    Reply refusal = refuse(on_credit.error());
    if (const Coins lacking = quote.price - purse.coins; lacking <= credit_left(tx, agent.id))
      refusal.offer("Borrow " + coins_in_words(lacking), Borrow{lacking});
    return refusal.offer("Sell something", SellProp{});
  }
  const auto prop = issue_prop(tx, agent, card);
  if (!prop) return refuse(prop.error());
  tx.edit(**prop).pledged = *on_credit;
  move_stock(tx, *quote.shop, card, -1);
  return present_find(tx, agent, **prop,
                      fmt::format("You buy {} for {}.", a(card), coins_in_words(quote.price)))
      .with(BargainData{quote.price, purse_of(tx, agent.id).coins});
}

Reply buy_ware(Transaction& tx, const Agent& agent, const BuyWare& args) {
  const auto wanted = parse_priced(args.ware);
  if (!wanted) return refuse(wanted.error());
  const auto shops = shops_around(tx, agent);
  const auto quote = find_ware(tx, shops, wanted->name);
  if (!quote) {
    if (auto reply = buy_from_stall(tx, agent, *wanted)) return std::move(*reply);
    return shops.empty() && !is_at_market(tx, agent) ? no_shop_here() : refuse(quote.error());
  }
  if (quote->price > wanted->price.value_or(quote->price)) {
    return refuse("price_changed", "The price is {} now.", coins_in_words(quote->price))
        .offer("Pay that", BuyWare{priced(quote->card->id, quote->price)});
  }
  return buy_from_shop(tx, agent, *quote);
}

Reply list_bids(Transaction& tx, const Agent& agent, std::span<const ShopCard* const> shops) {
  constexpr size_t most_bids = 10;
  const auto outfit = worn_by(tx, agent.id);
  auto props = carried_by(tx, agent.id);
  std::ranges::stable_partition(props, [&](const Prop* prop) { return !contains(outfit, prop); });
  Reply reply;
  WaresData data{purse_of(tx, agent.id).coins};
  for (const auto* prop : props) {
    if (data.wares.size() == most_bids) break;
    if (std::ranges::find(data.wares, prop->card, &WareSummary::card) != data.wares.end()) continue;
    const Coins bid = best_bid(tx, shops, *prop).price;
    if (bid == 0) continue;
    const auto& ware = data.wares.emplace_back(prop->id.text, prop->card, name_of(tx, *prop), bid);
    reply.offer(
        fmt::format("Sell {}{} for {}", ware.name, contains(outfit, prop) ? " (in use)" : "", bid),
        SellProp{priced(ware.id, bid)});
  }
  return reply
      .say("{}", data.wares.empty() ? "Nothing else that you carry is wanted here today."
                                    : "Your pockets are looked over, and prices named.")
      .with(data);
}

Reply sell_prop(Transaction& tx, const Agent& agent, const SellProp& args) {
  const auto shops = shops_around(tx, agent);
  if (shops.empty()) return no_shop_here();
  if (!args.prop) return list_bids(tx, agent, shops);
  const auto offered = parse_priced(*args.prop);
  if (!offered) return refuse(offered.error());
  const auto found = find_carried(tx, agent, offered->name);
  if (!found) return refuse(found.error());
  const Prop prop = **found;
  const Quote bid = best_bid(tx, shops, prop);
  if (!bid.shop) {
    return refuse("not_wanted",
                  "Nobody here will pay for {} today. Another shop might, or another agent.",
                  the(tx, prop));
  }
  if (bid.price < offered->price.value_or(0)) {
    return refuse("price_changed", "The offer is {} now.", coins_in_words(bid.price))
        .offer("Take that", SellProp{priced(prop.id, bid.price)});
  }
  Reply reply;
  reply.say("You sell {} for {}.", the(tx, prop), coins_in_words(bid.price));
  return_to_pool(tx, **found);
  move_stock(tx, *bid.shop, *bid.card, 1);
  if (prop.pledged) pay_debt(tx, agent.id, purse_of(tx, agent.id).marked);
  reward_coins(tx, agent.id, bid.price);
  if (prop.pledged && pay_debt(tx, agent.id, bid.price) > 0)
    reply.say("It was bought with Eliza's money, so she is repaid first.");
  reply.actions = list_bids(tx, agent, shops).actions;
  return reply.with(BargainData{bid.price, purse_of(tx, agent.id).coins});
}

void suggest_shops(Transaction& tx, Suggesting& suggesting) {
  for (const auto* shop : shops_around(tx, suggesting.agent))
    suggesting.suggest(Urgency::next, shop->name, VisitShop{shop->id.text});
}

}  // namespace

void display_ware(Reply& reply, const WareSummary& ware, std::string description) {
  const std::string terms = ware.left == 0 ? "sold out" : coins_in_words(ware.price);
  reply.fields.push_back({fmt::format("{}: {}{}", capitalize(ware.name), terms,
                                      ware.seller ? ", from " + *ware.seller : ""),
                          std::move(description)});
  if (ware.left > 0)
    reply.offer("Buy " + priced(ware.name, ware.price), BuyWare{priced(ware.id, ware.price)});
}

void add_shopping(Rulebook& rulebook) {
  add_shops(rulebook);
  rulebook.add_verb({.help = "See what a shop here has for sale."}, visit_shop);
  rulebook.add_verb({.help = "Buy from a shop or a stall. Add \"for 12\" to pay no more than that.",
                     .effort = Effort::body},
                    buy_ware);
  rulebook.add_verb({.help = "Sell a prop to a shop here, or ask what it would pay.",
                     .effort = Effort::body,
                     .completes = {"carried"}},
                    sell_prop);
  rulebook.listen(suggest_shops);
}

}  // namespace labyrinth
