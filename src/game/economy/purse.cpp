#include "game/economy/purse.hpp"

#include <algorithm>

#include "game/accounts/care.hpp"
#include "game/agents/life.hpp"
#include "game/agents/sheet.hpp"
#include "game/props/prop.hpp"

namespace labyrinth {
namespace {

std::string hold_key(const AgentId& owner, std::string_view keeper) {
  return fmt::format("{}/{}", keeper, owner.text);
}

Result<> take_own_coins(Transaction& tx, const AgentId& agent, Coins amount) {
  if (amount < 0) return check_amount(amount);
  const Purse& purse = purse_of(tx, agent);
  if (amount > purse.coins) {
    return fail("too_poor",
                "That takes {}, and you have {}. Shops pay for finds, and Eliza for news.",
                coins_in_words(amount), purse.coins);
  }
  if (amount > purse.own_coins()) {
    return fail("marked_coins",
                "That takes {} of your own, and you have {}. Borrowed coins have Eliza's face on "
                "both sides, and only the world's own shops take them. Sell something first.",
                coins_in_words(amount), purse.own_coins());
  }
  tx.open<Purse>(agent).coins -= amount;
  return {};
}

void receive_coins(Transaction& tx, const AgentId& agent, Coins amount) {
  auto& purse = tx.open<Purse>(agent);
  (tx.get<Agent>(agent).alive ? purse.coins : purse.till) += amount;
}

template <class T, class Visit>
void visit_every(Transaction& tx, Visit visit) {
  constexpr size_t page_size = 1000;
  for (Range range{.limit = page_size};;) {
    const auto page = tx.query(T::by_id, {}, range);
    for (const auto* record : page) visit(*record);
    if (page.size() < page_size) return;
    range.from = std::string(page.back()->id) + static_cast<char>(entry_separator + 1);
  }
}

void empty_dead_purse(Transaction& tx, Died& died) {
  const Purse& stored = purse_of(tx, died.agent.id);
  if (stored.coins == 0 && stored.debt() == 0) return;
  Purse& purse = tx.edit(stored);
  Reply news;
  if (purse.coins > 0) news.say("Eliza sweeps your {} into the till.", coins_in_words(purse.coins));
  if (purse.debt() > 0)
    news.say("Your debt of {} is in excellent health.", coins_in_words(purse.debt()));
  tx.tell(purse.id, std::move(news));
  purse.till += std::exchange(purse.coins, 0);
  purse.marked = 0;
}

void appraise_purse(Transaction& tx, Appraising& appraisal) {
  const Purse& purse = purse_of(tx, appraisal.agent);
  appraisal.coins += purse.coins;
  appraisal.debt += purse.debt();
}

void audit_purse(Transaction& tx, const Purse& purse, Findings& findings) {
  if (std::min({purse.marked, purse.own_coins(), purse.principal, purse.interest, purse.till,
                purse.eliza_owes, purse.written_off}) < 0)
    findings.emplace_back("has less than nothing");
  if (purse.marked > purse.principal) findings.emplace_back("has borrowed coins but no loan");
  if (purse.coins > 0 && !tx.get<Agent>(purse.id).alive)
    findings.emplace_back("is the dead's, but has coins");
}

// It is about the whole world, so only the first page answers for it.
void audit_equation(Transaction& tx, const Purse& purse, Findings& findings) {
  const auto first = tx.query(Purse::by_id, {}, {.limit = 1});
  if (first.empty() || first.front()->id != purse.id) return;
  const BankTotals bank = add_up_bank(tx);
  const Coins existing = bank.purses + bank.escrow + bank.till;
  const Coins lent = bank.agents_owe + bank.eliza_owes + bank.written_off;
  if (existing != lent) {
    findings.push_back(
        fmt::format("the bank does not balance: {} coins exist, but {} were lent", existing, lent));
  }
}

void audit_hold(Transaction& tx, const CoinHold& hold, Findings& findings) {
  if (hold.coins <= 0) findings.emplace_back("holds nothing");
  if (!tx.emit(Accounting{hold.owner, hold.keeper}).kept)
    findings.emplace_back("is stranded in escrow");
}

// Without them the bank's books would not add up.
void keep_ledger_page(Transaction& /*tx*/, Forgetting& forgetting) {
  forgetting.kept.emplace_back(Purse::kind);
  forgetting.kept.emplace_back(CoinHold::kind);
}

}  // namespace

const Purse& purse_of(Transaction& tx, const AgentId& agent) {
  static const Purse empty;
  const auto* purse = tx.find<Purse>(agent);
  return purse ? *purse : empty;
}

Result<> pay_coins(Transaction& tx, const AgentId& from, const AgentId& to, Coins amount) {
  if (auto taken = take_own_coins(tx, from, amount); !taken) return taken;
  receive_coins(tx, to, amount);
  return {};
}

Result<> pay_to_till(Transaction& tx, const AgentId& from, Coins amount) {
  if (auto taken = take_own_coins(tx, from, amount); !taken) return taken;
  tx.open<Purse>(from).till += amount;
  return {};
}

Result<> hold_coins(Transaction& tx, const AgentId& owner, std::string_view keeper, Coins amount) {
  if (auto taken = take_own_coins(tx, owner, amount); !taken || amount == 0) return taken;
  tx.put(CoinHold{hold_key(owner, keeper), owner, std::string(keeper),
                  coins_held(tx, owner, keeper) + amount});
  return {};
}

Coins coins_held(Transaction& tx, const AgentId& owner, std::string_view keeper) {
  const auto* hold = tx.find<CoinHold>(hold_key(owner, keeper));
  return hold ? hold->coins : 0;
}

Coins release_coins(Transaction& tx, const AgentId& owner, std::string_view keeper,
                    const AgentId& to) {
  const Coins amount = coins_held(tx, owner, keeper);
  if (amount == 0) return 0;
  tx.erase<CoinHold>(hold_key(owner, keeper));
  if (to) receive_coins(tx, to, amount);
  if (!to) tx.open<Purse>(owner).till += amount;
  return amount;
}

void reward_coins(Transaction& tx, const AgentId& agent, Coins amount) {
  if (amount <= 0) return;
  auto& purse = tx.open<Purse>(agent);
  const Coins from_till = std::min(amount, purse.till);
  purse.till -= from_till;
  purse.eliza_owes += amount - from_till;
  receive_coins(tx, agent, amount);
}

BankTotals add_up_bank(Transaction& tx) {
  BankTotals totals;
  visit_every<Purse>(tx, [&](const Purse& purse) {
    totals.purses += purse.coins;
    totals.till += purse.till;
    totals.agents_owe += purse.principal;
    totals.eliza_owes += purse.eliza_owes;
    totals.written_off += purse.written_off;
    totals.interest_owed += purse.interest;
    totals.in_default += purse.in_default;
  });
  visit_every<CoinHold>(tx, [&](const CoinHold& hold) { totals.escrow += hold.coins; });
  return totals;
}

void add_purses(Rulebook& rulebook) {
  rulebook.add_audit(audit_purse);
  rulebook.add_audit(audit_equation);
  rulebook.add_audit(audit_hold);
  rulebook.listen(empty_dead_purse);
  rulebook.listen(keep_ledger_page);
  rulebook.listen(appraise_purse);
}

}  // namespace labyrinth
