#include "game/economy/trading.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/companions.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/economy/bank.hpp"
#include "game/economy/notes.hpp"
#include "game/economy/trade_table.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

struct OpenTrade {
  static constexpr std::string_view verb = "trade";
  std::optional<std::string> agent;
};
LABYRINTH_FIELDS(OpenTrade, agent)

struct RetractOffer {
  static constexpr std::string_view verb = "retract";
  std::optional<std::string> prop;
};
LABYRINTH_FIELDS(RetractOffer, prop)

struct AgreeDeal {
  static constexpr std::string_view verb = "deal";
};
LABYRINTH_NO_FIELDS(AgreeDeal)

struct CallOffDeal {
  static constexpr std::string_view verb = "nodeal";
};
LABYRINTH_NO_FIELDS(CallOffDeal)

struct OfferSummary {
  std::vector<PropSummary> props;
  Coins coins = 0;
  bool agreed = false;
};
LABYRINTH_FIELDS(OfferSummary, props, coins, agreed)

struct TableSummary {
  AgentId partner;
  OfferSummary yours;
  std::optional<OfferSummary> theirs;
};
LABYRINTH_FIELDS(TableSummary, partner, yours, theirs)

struct TableData {
  TableSummary trade;
};
LABYRINTH_FIELDS(TableData, trade)

Reply not_trading() {
  return refuse("no_trade", "You are not trading with anyone.")
      .offer("Trade with someone", OpenTrade{});
}

OfferSummary summarize_offer(Transaction& tx, const TradeSide& side) {
  OfferSummary summary{.coins = coins_held(tx, side.id, trade_keeper),
                       .agreed = side.agreed == terms_of(tx, side)};
  for (const auto* prop : set_aside_for(tx, side.id, trade_keeper))
    summary.props.push_back(summarize(tx, *prop));
  return summary;
}

Reply with_table(Transaction& tx, const TradeSide& side, Reply reply) {
  const std::string& partner = name_of(tx, side.partner);
  const std::string terms = terms_of(tx, side);
  tx.edit(side).seen = terms;
  TableSummary table{side.partner, summarize_offer(tx, side)};
  reply.title = "Trading with " + partner;
  reply.say("You offer {}{}.", offer_in_words(tx, side.id),
            table.yours.agreed ? ", and have agreed" : "");
  if (const auto* other = side_facing(tx, side)) {
    table.theirs = summarize_offer(tx, *other);
    reply.say("{} offers {}{}.", partner, offer_in_words(tx, other->id),
              table.theirs->agreed ? ", and has agreed" : "");
    for (const auto* prop : set_aside_for(tx, other->id, trade_keeper))
      reply.fields.push_back({capitalize(name_of(tx, *prop)), describe_prop(tx, *prop, side.id)});
    if (!table.yours.agreed) reply.offer({"It's a deal", std::string(AgreeDeal::verb), terms});
  } else {
    reply.say("{} has not come to the table yet.", partner);
  }
  reply.offer("Offer something", OfferInTrade{});
  if (table.yours.coins > 0 || !table.yours.props.empty())
    reply.offer("Take your offer back", RetractOffer{});
  return reply.offer("Call it off", CallOffDeal{}).with(TableData{std::move(table)});
}

/// Only to one who is at the table, so that a stranger cannot fill anyone's tidings.
void tell_partner(Transaction& tx, const TradeSide& side, std::string_view deed) {
  if (side_facing(tx, side))
    tx.tell(side.partner, Reply{}.say("{} {}.", name_of(tx, side.id), deed));
}

Reply after_change(Transaction& tx, const TradeSide& side) {
  revise_offer(tx, tx.edit(side));
  tell_partner(tx, side, "now offers " + offer_in_words(tx, side.id));
  return with_table(tx, side, {});
}

Reply list_partners(Transaction& tx, const Agent& agent) {
  constexpr size_t most_offered = 8;
  Reply reply;
  for (const auto* other : awake_company(tx, agent)) {
    if (are_together(agent, *other) && reply.actions.size() < most_offered)
      reply.offer("Trade with " + name_of(tx, other->id), OpenTrade{other->id.text});
  }
  if (reply.actions.empty())
    return refuse("nobody_here",
                  "Nobody here is awake to trade with. A stall in the market sells without you.");
  return reply.say("With whom?");
}

Reply open_trade(Transaction& tx, const Agent& agent, const OpenTrade& args) {
  const auto* side = tx.find<TradeSide>(agent.id);
  if (!args.agent) return side ? with_table(tx, *side, {}) : list_partners(tx, agent);
  const auto partner = find_account(tx, *args.agent);
  if (!partner) return refuse(partner.error());
  const AgentId& id = (*partner)->id;
  if (side && side->partner == id) return with_table(tx, *side, {});
  if (id == agent.id) return refuse("yourself", "You would only be cheated. Name somebody else.");
  if (!are_together(agent, tx.get<Agent>(id)))
    return refuse("not_here", "To trade, {} must be alive and here with you. Arrange to meet.",
                  (*partner)->name);

  clear_table(tx, agent.id, name_of(tx, agent.id) + " has turned to someone else.");
  TradeSide& opened = tx.put(TradeSide{agent.id, id});
  revise_offer(tx, opened);
  tell_partner(tx, opened, "has come to the table");
  if (!side_facing(tx, opened)) {
    tx.notify(
        {.text = fmt::format("{0} would like to trade. To see: trade {0}", name_of(tx, agent.id)),
         .channel = channel_of(id)});
  }
  return with_table(tx, opened, {});
}

Reply list_offerable(Transaction& tx, const Agent& agent) {
  constexpr size_t most_offered = 14;
  Reply reply;
  std::vector<std::string> names;
  const auto carried = carried_by(tx, agent.id);
  for (auto prop = carried.rbegin(); prop != carried.rend() && names.size() < most_offered;
       ++prop) {
    if (check_transferable(tx, **prop) && add_once(names, name_of(tx, **prop)))
      reply.offer(capitalize(names.back()), OfferInTrade{(*prop)->id.text});
  }
  for (const Coins amount : {1, 5, 25}) {
    if (amount <= purse_of(tx, agent.id).own_coins())
      reply.offer(coins_in_words(amount), OfferInTrade{coins_in_words(amount)});
  }
  if (note_paper(tx.cards())) reply.offer("Write a note for 10 coins", WriteNote{10});
  return reply.say("What will you put on the table?");
}

Reply offer_in_trade(Transaction& tx, const Agent& agent, const OfferInTrade& args) {
  const auto* side = tx.find<TradeSide>(agent.id);
  if (!side) return not_trading();
  if (!args.thing) return list_offerable(tx, agent);
  const auto prop = find_carried(tx, agent, *args.thing);
  if (looks_like_amount(*args.thing) && !tx.find<Prop>(*args.thing)) {
    const auto amount = parse_amount(*args.thing);
    if (!amount) return refuse(amount.error());
    if (const auto held = hold_coins(tx, agent.id, trade_keeper, *amount); !held)
      return refuse(held.error());
    return after_change(tx, *side);
  }
  if (!prop) return refuse(prop.error());
  if (const auto free = check_transferable(tx, **prop); !free) return refuse(free.error());
  if (set_aside_for(tx, agent.id, trade_keeper).size() == max_props_offered)
    return refuse("too_many", "Your side of the table holds {} things. Make two trades of it.",
                  max_props_offered);
  set_aside(tx, **prop, trade_keeper);
  return after_change(tx, *side);
}

Reply retract_offer(Transaction& tx, const Agent& agent, const RetractOffer& args) {
  const auto* side = tx.find<TradeSide>(agent.id);
  if (!side) return not_trading();
  auto props = set_aside_for(tx, agent.id, trade_keeper);
  if (args.prop) {
    const auto prop = pick_prop(tx, props, *args.prop, "You have offered no");
    if (!prop) return refuse(prop.error()).offer("Take it all back", RetractOffer{});
    props = {*prop};
  } else {
    release_coins(tx, agent.id, trade_keeper, agent.id);
  }
  for (const auto* prop : props) hand_over(tx, *prop, agent.id);
  return after_change(tx, *side);
}

Reply agree_deal(Transaction& tx, const Agent& agent, const AgreeDeal& /*args*/) {
  const auto* side = tx.find<TradeSide>(agent.id);
  if (!side) return not_trading();
  const AgentId partner = side->partner;
  const auto* other = side_facing(tx, *side);
  if (!other)
    return with_table(tx, *side,
                      refuse("no_partner", "It takes two. Wait for them, or call it off."));
  const std::string terms = terms_of(tx, *side);
  // A button names its terms. A typed word means those that its sender was last shown.
  if ((tx.command().at.empty() ? side->seen : tx.command().at) != terms)
    return with_table(
        tx, *side,
        refuse("stale", "The offer has changed since you saw it. Look again, with \"trade\"."));
  if (!are_together(agent, tx.get<Agent>(partner)))
    return refuse("not_here", "You are no longer together.").offer("Call it off", CallOffDeal{});
  if (other->agreed != terms) {
    if (std::exchange(tx.edit(*side).agreed, terms) != terms)
      tell_partner(tx, *side, "has agreed to the trade");
    return with_table(tx, *side, Reply{}.say("You hold out your hand."));
  }
  const std::string given = offer_in_words(tx, agent.id);
  const std::string got = offer_in_words(tx, partner);
  if (const auto struck = strike_deal(tx, *side); !struck) return refuse(struck.error());
  constexpr std::string_view news = "You shake hands with {}. You give {}, and get {}.";
  tx.tell(partner, Reply{}.say(news, name_of(tx, agent.id), got, given));
  return Reply{}.say(news, name_of(tx, partner), given, got).offer("Your props", ShowProps{});
}

Reply call_off_deal(Transaction& tx, const Agent& agent, const CallOffDeal& /*args*/) {
  if (!tx.find<TradeSide>(agent.id)) return not_trading();
  clear_table(tx, agent.id, name_of(tx, agent.id) + " thinks better of it.");
  return {};
}

void suggest_trades(Transaction& tx, Suggesting& suggesting) {
  constexpr size_t most_invitations = 2;
  const Agent& agent = suggesting.agent;
  const auto* own = tx.find<TradeSide>(agent.id);
  if (own) suggesting.suggest(Urgency::story, "See the trade", OpenTrade{});
  for (const auto* side : tx.query(TradeSide::by_partner, agent.id, {.limit = most_invitations})) {
    if ((!own || own->partner != side->id) && are_together(agent, tx.get<Agent>(side->id)))
      suggesting.suggest(Urgency::story, name_of(tx, side->id) + " would like to trade",
                         OpenTrade{side->id.text});
  }
  if (!own && is_at_market(tx, agent) && agent.elsewhere.empty() && has_company(tx, agent))
    suggesting.suggest(Urgency::later, "Trade with someone", OpenTrade{});
}

void describe_table(Transaction& tx, Describing& describing) {
  if (const auto* side = tx.find<TradeSide>(describing.agent.id)) {
    describing.reply.say("You are trading with {}, and have offered {}.",
                         name_of(tx, side->partner), offer_in_words(tx, side->id));
  }
}

}  // namespace

void add_trading(Rulebook& rulebook) {
  add_trade_table(rulebook);
  rulebook.add_verb({.help = "Barter with an agent who is here, or see the table.",
                     .effort = Effort::body,
                     .completes = {"agent"}},
                    open_trade);
  rulebook.add_verb({.help = "Put a prop, or a number of coins, on the table.",
                     .effort = Effort::body,
                     .completes = {"carried"}},
                    offer_in_trade);
  rulebook.add_verb(
      {.help = "Take a prop off the table, or all that you offered.", .effort = Effort::body},
      retract_offer);
  rulebook.add_verb({.help = "Agree to the trade as you last saw it.", .effort = Effort::body},
                    agree_deal);
  rulebook.add_verb({.help = "Call off a trade."}, call_off_deal);
  rulebook.listen(suggest_trades);
  rulebook.listen(describe_table);
}

}  // namespace labyrinth
