#include "game/economy/stalls.hpp"

#include <algorithm>
#include <cmath>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/life.hpp"
#include "game/agents/next_steps.hpp"
#include "game/economy/bank.hpp"
#include "game/economy/shop.hpp"
#include "game/economy/shopping.hpp"
#include "game/props/decay.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/outfit.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

constexpr std::string_view stall_keeper = "stall";

struct ShowStalls {
  static constexpr std::string_view verb = "stalls";
  std::optional<std::string> search;
};
LABYRINTH_FIELDS(ShowStalls, search)

/// `prop` may end in "for 12".
struct StockStall {
  static constexpr std::string_view verb = "stock";
  std::optional<std::string> prop;
};
LABYRINTH_FIELDS(StockStall, prop)

struct UnstockStall {
  static constexpr std::string_view verb = "unstock";
  std::string prop;
};
LABYRINTH_FIELDS(UnstockStall, prop)

Reply not_at_market() {
  return refuse("no_market",
                "The stalls are in the market, and in their keepers' own venues. Go there first.");
}

/// Whose stall stands where the agent is, because they penned the venue.
AgentId keeper_here(Transaction& tx, const Agent& agent) {
  return agent.elsewhere.empty() ? venue_card(tx.cards(), agent.venue).origin.author : AgentId();
}

bool can_tend_stall(Transaction& tx, const Agent& agent) {
  return is_at_market(tx, agent) || keeper_here(tx, agent) == agent.id;
}

Coins tag_price(Transaction& tx, const Prop& ware) {
  // On a shared store the two records may be of different ages, and the commit will then conflict.
  const auto* stall = tx.find<Stall>(ware.owner);
  return stall && stall->prices.contains(ware.id) ? stall->prices.at(ware.id) : max_amount;
}

/// A little under what a shop would ask.
Coins fair_price(Transaction& tx, const Prop& prop) {
  return std::max<Coins>(1,
                         std::llround(worth_of(tx, card_of(tx, prop)) * (prop.copy ? 0.4 : 0.8)));
}

void take_off_stall(Transaction& tx, const Prop& ware, const AgentId& to) {
  Stall& stall = tx.open<Stall>(ware.owner);
  stall.prices.erase(ware.id);
  if (stall.prices.empty()) tx.erase<Stall>(ware.owner);
  hand_over(tx, ware, to);
}

/// What others are selling, on the stalls most lately stocked.
std::vector<const Prop*> wares_on_show(Transaction& tx, const AgentId& buyer) {
  constexpr size_t most_stalls = 40;
  std::vector<const Prop*> wares;
  for (const auto* stall : tx.query(Stall::by_tending, {}, {.limit = most_stalls})) {
    if (stall->id == buyer) continue;
    for (const auto& [id, price] : stall->prices) {
      if (const auto* ware = tx.find<Prop>(id); ware && ware->owner == stall->id)
        wares.push_back(ware);
    }
  }
  return wares;
}

Reply list_wares(Transaction& tx, const Agent& agent, std::span<const Prop* const> wares) {
  constexpr size_t most_shown = 10;
  WaresData data{purse_of(tx, agent.id).own_coins()};
  for (const auto* ware : wares) {
    const WareSummary summary{ware->id.text,        ware->card, name_of(tx, *ware),
                              tag_price(tx, *ware), 1,          name_of(tx, ware->owner)};
    const auto same = std::ranges::find(data.wares, summary.name, &WareSummary::name);
    if (same != data.wares.end()) {
      if (summary.price < same->price) *same = summary;
    } else if (data.wares.size() < most_shown) {
      data.wares.push_back(summary);
    }
  }
  Reply reply{.title = "The Stalls"};
  reply.say("{} You have {} of your own.",
            data.wares.empty() ? "Bare trestles, and a cat asleep on one of them."
                               : "Each trestle has an honesty box, and each box has teeth.",
            coins_in_words(data.coins));
  for (const auto& ware : data.wares)
    display_ware(reply, ware, describe_prop(tx, tx.get<Prop>(ware.id), agent.id));
  return reply.offer("Your own stall", StockStall{}).with(data);
}

Reply show_stalls(Transaction& tx, const Agent& agent, const ShowStalls& args) {
  if (const AgentId keeper = keeper_here(tx, agent))
    return list_wares(tx, agent, set_aside_for(tx, keeper, stall_keeper));
  if (!is_at_market(tx, agent)) return not_at_market();
  if (const auto* seller = args.search ? account_named(tx, *args.search) : nullptr;
      seller && seller->id != agent.id)
    return list_wares(tx, agent, set_aside_for(tx, seller->id, stall_keeper));
  auto wares = wares_on_show(tx, agent.id);
  if (args.search) {
    std::erase_if(wares, [&](const Prop* ware) {
      return !slug(name_of(tx, *ware)).contains(slug(*args.search));
    });
  }
  return list_wares(tx, agent, wares);
}

Reply with_own_stall(Transaction& tx, const Agent& agent, Reply reply) {
  constexpr size_t most_suggested = 8;
  const auto wares = set_aside_for(tx, agent.id, stall_keeper);
  const auto outfit = worn_by(tx, agent.id);
  std::vector<std::string> suggested;
  for (const auto* prop : carried_by(tx, agent.id)) {
    if (wares.size() == Stall::most_wares || suggested.size() == most_suggested) break;
    if (contains(outfit, prop) || card_of(tx, *prop).starting || prop->memento ||
        !check_transferable(tx, *prop) || !add_once(suggested, name_of(tx, *prop)))
      continue;
    const Coins price = fair_price(tx, *prop);
    reply.offer("Stock " + priced(suggested.back(), price), StockStall{priced(prop->id, price)});
  }
  WaresData data{purse_of(tx, agent.id).own_coins()};
  for (const auto* ware : wares) {
    const auto& listed = data.wares.emplace_back(ware->id.text, ware->card, name_of(tx, *ware),
                                                 tag_price(tx, *ware));
    reply.fields.push_back({capitalize(listed.name), coins_in_words(listed.price)});
    reply.offer("Take back " + the(tx, *ware), UnstockStall{listed.id});
  }
  reply.title = "Your Stall";
  return reply.with(data);
}

Reply stock_stall(Transaction& tx, const Agent& agent, const StockStall& args) {
  if (!can_tend_stall(tx, agent)) return not_at_market();
  if (!args.prop) {
    return with_own_stall(
        tx, agent,
        Reply{}.say("A trestle with your name on it. It sells while you are away, and Eliza takes "
                    "{}%. To name your own price: stock spoon for 12.",
                    tx.rules<ShopRules>().stall_toll));
  }
  const auto offered = parse_priced(*args.prop);
  if (!offered) return refuse(offered.error());
  const auto prop = find_carried(tx, agent, offered->name);
  if (!prop) return refuse(prop.error());
  if (const auto free = check_transferable(tx, **prop); !free) return refuse(free.error());
  Stall& stall = tx.open<Stall>(agent.id);
  if (stall.prices.size() == Stall::most_wares) {
    return refuse("too_many", "A stall holds {} things. Take one back first.", Stall::most_wares)
        .offer("Your own stall", StockStall{});
  }
  const Coins price = offered->price.value_or(fair_price(tx, **prop));
  stall.prices[(*prop)->id] = price;
  stall.tended = tx.now();
  set_aside(tx, **prop, stall_keeper);
  return with_own_stall(
      tx, agent, Reply{}.say("You set out {}, at {}.", the(tx, **prop), coins_in_words(price)));
}

Reply unstock_stall(Transaction& tx, const Agent& agent, const UnstockStall& args) {
  if (!can_tend_stall(tx, agent)) return not_at_market();
  const auto ware =
      pick_prop(tx, set_aside_for(tx, agent.id, stall_keeper), args.prop, "Your stall has no");
  if (!ware) return refuse(ware.error()).offer("Your own stall", StockStall{});
  take_off_stall(tx, **ware, agent.id);
  if (card_of(tx, **ware).weight > 0 && burden_of(tx, agent.id) > 1)
    return refuse("too_heavy", "That would be more than you can carry. Drop something first.");
  return with_own_stall(tx, agent, Reply{}.say("You take back {}.", the(tx, **ware)));
}

const Prop* find_stall_ware(Transaction& tx, const Agent& agent, std::string_view name) {
  if (const AgentId keeper = keeper_here(tx, agent))
    return pick_prop(tx, set_aside_for(tx, keeper, stall_keeper), name, "").value_or(nullptr);
  if (!is_at_market(tx, agent)) return nullptr;
  if (const auto* ware = tx.find<Prop>(name); ware && ware->keeper == stall_keeper) return ware;
  auto wares = wares_on_show(tx, agent.id);
  std::ranges::stable_sort(wares, {}, [&](const Prop* ware) { return tag_price(tx, *ware); });
  return pick_prop(tx, wares, name, "").value_or(nullptr);
}

// Its wares have fallen with the rest of what the dead owned.
void fold_dead_stall(Transaction& tx, Died& died) {
  tx.erase<Stall>(died.agent.id);
}

void fold_absent_stall(Transaction& tx, Absent& absent) {
  const auto wares = set_aside_for(tx, absent.agent.id, stall_keeper);
  for (const auto* ware : wares) take_off_stall(tx, *ware, absent.agent.id);
  if (!wares.empty())
    tx.tell(absent.agent.id,
            Reply{}.say("Your stall stood so long untended that it was packed up."));
}

void account_for_stall(Transaction& tx, Accounting& accounting) {
  if (accounting.keeper == stall_keeper) accounting.kept = tx.find<Stall>(accounting.owner);
}

void suggest_stalls(Transaction& tx, Suggesting& suggesting) {
  const AgentId keeper = keeper_here(tx, suggesting.agent);
  if (keeper == suggesting.agent.id) {
    suggesting.suggest(Urgency::later, "Keep shop here", StockStall{});
  } else if (keeper && tx.find<Stall>(keeper)) {
    suggesting.suggest(Urgency::next, name_of(tx, keeper) + "'s stall", ShowStalls{});
  } else if (is_at_market(tx, suggesting.agent)) {
    suggesting.suggest(Urgency::next, "The stalls", ShowStalls{});
  }
}

void audit_stall(Transaction& tx, const Stall& stall, Findings& findings) {
  const auto wares = set_aside_for(tx, stall.id, stall_keeper);
  const auto is_priced = [&](const Prop* ware) { return stall.prices.contains(ware->id); };
  if (wares.size() != stall.prices.size() || !std::ranges::all_of(wares, is_priced))
    findings.emplace_back("has prices that do not match its wares");
  if (!tx.get<Agent>(stall.id).alive) findings.emplace_back("is kept by the dead");
}

}  // namespace

void Stall::list_in(Listings& listings) const {
  constexpr Time end_of_time{0xFFFF'FFFF'FFFF};
  listings.add(by_tending, {}, sortable(end_of_time - tended));
}

std::optional<Reply> buy_from_stall(Transaction& tx, const Agent& agent, const PricedName& wanted) {
  const Prop* ware = find_stall_ware(tx, agent, wanted.name);
  if (!ware) return std::nullopt;
  const AgentId seller = ware->owner;
  if (seller == agent.id)
    return refuse("yourself", "That is your own.")
        .offer("Take it back", UnstockStall{ware->id.text});
  const Coins price = tag_price(tx, *ware);
  // An agent can change a price at any moment, so a buyer must name the one that they saw.
  if (price > wanted.price.value_or(0)) {
    return refuse("price_changed", "{} asks {} for {}. To pay that: buy {}.", name_of(tx, seller),
                  coins_in_words(price), the(tx, *ware), priced(wanted.name, price))
        .offer("Pay " + coins_in_words(price), BuyWare{priced(ware->id, price)});
  }
  if (const auto room = check_room_for(tx, agent.id, card_of(tx, *ware)); !room)
    return refuse(room.error());
  if (const auto paid = pay_coins(tx, agent.id, seller, price); !paid) return refuse(paid.error());
  const auto toll =
      static_cast<Coins>(static_cast<double>(price) * tx.rules<ShopRules>().stall_toll / 100);
  std::ignore = pay_to_till(tx, seller, toll);
  take_off_stall(tx, *ware, agent.id);
  tx.tell(seller, Reply{}.say("Your stall sold {} to {}, and you are {} better off.",
                              the(tx, *ware), name_of(tx, agent.id), coins_in_words(price - toll)));
  return present_find(tx, agent, *ware,
                      fmt::format("You buy {} from {}'s stall, for {}.", a(tx, *ware),
                                  name_of(tx, seller), coins_in_words(price)))
      .with(BargainData{price, purse_of(tx, agent.id).coins});
}

void add_stalls(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "In a market, see what agents are selling: all, one agent's, or by a word."},
      show_stalls);
  rulebook.add_verb(
      {.help = "Put a prop on your stall, as in \"stock spoon for 12\", or see your stall.",
       .effort = Effort::body,
       .completes = {"carried"}},
      stock_stall);
  rulebook.add_verb({.help = "Take a prop back from your stall.", .effort = Effort::body},
                    unstock_stall);
  rulebook.listen(fold_dead_stall);
  rulebook.listen(fold_absent_stall);
  rulebook.listen(account_for_stall);
  rulebook.listen(suggest_stalls);
  rulebook.add_audit(audit_stall);
}

}  // namespace labyrinth
