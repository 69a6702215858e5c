#include "game/economy/trade_table.hpp"

#include "base/text.hpp"
#include "engine/timers.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

constexpr Duration table_lifetime = std::chrono::minutes(10);

struct TableLapses {
  static constexpr std::string_view verb = "timer.trade";
};
LABYRINTH_NO_FIELDS(TableLapses)

void leave_table(Transaction& tx, const AgentId& agent) {
  cancel<TableLapses>(tx, agent);
  tx.erase<TradeSide>(agent);
}

Reply table_lapses(Transaction& tx, const Agent& agent, const TableLapses& /*args*/) {
  clear_table(tx, agent.id, "Nothing has changed hands for too long.");
  return {};
}

void end_trade_at_death(Transaction& tx, Died& died) {
  clear_table(tx, died.agent.id, name_of(tx, died.agent.id) + " has died.");
}

void end_trade_on_leaving(Transaction& tx, Arrived& arrived) {
  if (tx.find<TradeSide>(arrived.agent.id))
    clear_table(tx, arrived.agent.id, name_of(tx, arrived.agent.id) + " has moved on.");
}

void account_for_table(Transaction& tx, Accounting& accounting) {
  if (accounting.keeper == trade_keeper) accounting.kept = tx.find<TradeSide>(accounting.owner);
}

void audit_side(Transaction& tx, const TradeSide& side, Findings& findings) {
  if (!timer_of<TableLapses>(tx, side.id)) findings.emplace_back("will never lapse");
  if (!tx.get<Agent>(side.id).alive) findings.emplace_back("is kept by the dead");
}

}  // namespace

const TradeSide* side_facing(Transaction& tx, const TradeSide& side) {
  const auto* other = tx.find<TradeSide>(side.partner);
  return other && other->partner == side.id ? other : nullptr;
}

std::string terms_of(Transaction& tx, const TradeSide& side) {
  const auto* other = side_facing(tx, side);
  const std::string& theirs = other ? other->revision : side.partner.text;
  return fmt::format("trade:{}:{}", std::min(side.revision, theirs),
                     std::max(side.revision, theirs));
}

std::string offer_in_words(Transaction& tx, const AgentId& agent) {
  std::vector<std::string> parts;
  for (const auto* prop : set_aside_for(tx, agent, trade_keeper))
    parts.push_back(prop->memento ? "a " + name_of(tx, *prop) : a(tx, *prop));
  if (const Coins coins = coins_held(tx, agent, trade_keeper); coins > 0)
    parts.push_back(coins_in_words(coins));
  return parts.empty() ? "nothing" : join_prose(parts);
}

void revise_offer(Transaction& tx, TradeSide& side) {
  side.revision = tx.fresh_id(side.id);
  schedule(tx, side.id, table_lifetime, side.id, TableLapses{});
  if (side_facing(tx, side))
    schedule(tx, side.partner, table_lifetime, side.partner, TableLapses{});
}

Result<> strike_deal(Transaction& tx, const TradeSide& side) {
  const std::array parties{side.id, side.partner};
  const std::array goods{set_aside_for(tx, parties[0], trade_keeper),
                         set_aside_for(tx, parties[1], trade_keeper)};
  for (size_t from = 0; from < 2; ++from) {
    for (const auto* prop : goods[from]) hand_over(tx, *prop, parties[1 - from]);
    release_coins(tx, parties[from], trade_keeper, parties[1 - from]);
    leave_table(tx, parties[from]);
  }
  // Only now, as what each gave makes room for what they get.
  for (size_t to = 0; to < 2; ++to) {
    if (!goods[1 - to].empty() && is_overloaded(tx, parties[to])) {
      return fail("too_heavy", "{} could not carry it all, and must drop something first.",
                  name_of(tx, parties[to]));
    }
  }
  return {};
}

void clear_table(Transaction& tx, const AgentId& agent, std::string_view why) {
  const auto* side = tx.find<TradeSide>(agent);
  if (!side) return;
  std::vector parties{agent};
  if (side_facing(tx, *side)) parties.push_back(side->partner);
  for (const auto& party : parties) {
    for (const auto* prop : set_aside_for(tx, party, trade_keeper)) hand_over(tx, *prop, party);
    release_coins(tx, party, trade_keeper, party);
    leave_table(tx, party);
    if (tx.get<Agent>(party).alive)
      tx.tell(party, Reply{}.say("{} The trade is off, and what you offered is yours again.", why));
  }
}

void add_trade_table(Rulebook& rulebook) {
  rulebook.add_verb({.permission = Permission::system}, table_lapses);
  rulebook.listen(end_trade_at_death);
  rulebook.listen(end_trade_on_leaving);
  rulebook.listen(account_for_table);
  rulebook.add_audit(audit_side);
}

}  // namespace labyrinth
