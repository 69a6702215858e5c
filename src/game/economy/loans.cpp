#include "game/economy/loans.hpp"

#include <algorithm>
#include <cmath>

#include "game/agents/character.hpp"
#include "game/economy/bank.hpp"
#include "game/props/prop.hpp"

namespace labyrinth {
namespace {

constexpr Duration bank_day = std::chrono::days(1);

void close_loan_if_paid(Transaction& tx, Purse& purse) {
  // What is no longer owed is no longer borrowed.
  purse.marked = std::min(purse.marked, purse.principal);
  if (purse.debt() > 0) return;
  purse.days_owing = 0;
  purse.in_default = false;
  for (const auto* prop : carried_by(tx, purse.id)) {
    if (prop->pledged) tx.edit(*prop).pledged = false;
  }
}

Reply call_in_loan(Transaction& tx, Purse& purse) {
  const Coins seized = pay_debt(tx, purse.id, purse.coins);
  if (purse.debt() == 0) {
    return Reply{}.say(
        "A brass lily has been in your purse, and is {} heavier. \"Your loan fell due,\" says "
        "Eliza. \"I didn't like to trouble you.\"",
        coins_in_words(seized));
  }
  purse.in_default = true;
  ++purse.defaults;
  purse.collected_at = tx.now() - tx.rules<BankRules>().collector_interval;
  return Reply{}
      .say(
          "A brass lily comes up wearing a small black ribbon. \"Your loan has fallen due. {}You "
          "owe {}, the shops will not serve you, and some friends of mine are going to call.\"",
          seized > 0 ? fmt::format("I have taken the {} that you had. ", seized) : "",
          coins_in_words(purse.debt()))
      .offer("Eliza's bank", ShowBank{});
}

Reply charge_day(Transaction& tx, Purse& purse) {
  const Coins charge = daily_interest(tx, purse);
  purse.interest += charge;
  const int days_left = tx.rules<BankRules>().loan_days - ++purse.days_owing;
  if (purse.in_default) return {};
  if (days_left <= 0) return call_in_loan(tx, purse);
  return Reply{}
      .say("Somewhere a pen scratches. You owe Eliza {}, due {}.", coins_in_words(purse.debt()),
           days_left == 1 ? "on the next day that you play"
                          : fmt::format("after {} more days of play", days_left))
      .offer("Eliza's bank", ShowBank{});
}

// A page is made up by its owner's own commands, so days away cost nothing.
void make_up_page(Transaction& tx, Commanding& commanding) {
  if (commanding.verb.permission == Permission::system) return;
  const auto* stored = tx.find<Purse>(tx.sender());
  if (!stored || tx.now() - stored->charged_at < bank_day) return;
  Purse& purse = tx.edit(*stored);
  purse.charged_at = tx.now();
  const Coins elizas_repayment = std::min(purse.till, purse.eliza_owes);
  purse.till -= elizas_repayment;
  purse.eliza_owes -= elizas_repayment;
  if (purse.debt() > 0) tx.tell(purse.id, charge_day(tx, purse));
}

void audit_pledge(Transaction& tx, const Prop& prop, Findings& findings) {
  if (prop.pledged && (!prop.holder || purse_of(tx, prop.holder).debt() == 0))
    findings.emplace_back("was bought on credit, but is not with a debtor");
}

}  // namespace

Result<> BankRules::validate() const {
  if (starting_credit < 0 || starting_credit > max_amount || credit_max < 0 ||
      credit_max > max_amount)
    return fail("bad_rule", "starting_credit and credit_max are from 0 to {}", max_amount);
  if (interest < 0 || interest > 100) return fail("bad_rule", "interest is from 0 to 100");
  if (loan_days < 1) return fail("bad_rule", "loan_days is at least 1");
  if (collector_interval < std::chrono::minutes(1))
    return fail("bad_rule", "collector_interval is at least 1m");
  return {};
}

Crediting credit_of(Transaction& tx, const AgentId& agent) {
  const auto& rules = tx.rules<BankRules>();
  const Purse& purse = purse_of(tx, agent);
  const auto& character = tx.get<Character>(agent);
  Crediting crediting{agent, rules.starting_credit};
  const auto count = [&](Coins amount, std::string reason) {
    crediting.credit += amount;
    if (amount > 0) crediting.reasons.push_back(std::move(reason));
  };
  count(3 * std::ssize(character.lore), "what you have found out");
  count(Coins{5} * std::clamp(character.karma, -20, 20), "what people say of you");
  // Interest and not principal, or borrowing and repaying in one breath would raise it.
  count(4 * purse.interest_paid, "how nicely you pay");
  auto result = tx.emit(std::move(crediting));
  result.credit = std::clamp<Coins>(result.credit, 0, rules.credit_max) / (1 + purse.defaults);
  return result;
}

Coins credit_left(Transaction& tx, const AgentId& agent) {
  const Purse& purse = purse_of(tx, agent);
  return purse.in_default ? 0 : std::max<Coins>(0, credit_of(tx, agent).credit - purse.debt());
}

Coins daily_interest(Transaction& tx, const Purse& purse) {
  const auto charge = static_cast<Coins>(
      std::ceil(static_cast<double>(purse.principal) * tx.rules<BankRules>().interest / 100));
  // Unpaid interest stops at the principal, so no debt runs away.
  return std::min(charge, std::max<Coins>(0, purse.principal - purse.interest));
}

Result<> lend(Transaction& tx, const AgentId& agent, Coins amount) {
  if (auto fine = check_amount(amount); !fine) return fine;
  if (purse_of(tx, agent).in_default)
    return fail("in_default", "\"Oh, my dear, no,\" says Eliza. \"Repay the last one first.\"");
  if (const Coins left = credit_left(tx, agent); amount > left) {
    return fail("over_credit",
                "\"{}! I admire that. You are good for {}.\" Credit grows as you learn things, "
                "earn karma and pay interest.",
                coins_in_words(amount), left == 0 ? "nothing more today" : std::to_string(left));
  }
  auto& purse = tx.open<Purse>(agent);
  if (purse.debt() == 0) purse.charged_at = tx.now();
  purse.principal += amount;
  purse.coins += amount;
  purse.marked += amount;
  return {};
}

Coins pay_debt(Transaction& tx, const AgentId& agent, Coins amount) {
  const Purse& stored = purse_of(tx, agent);
  const Coins paid = std::min({amount, stored.coins, stored.debt()});
  if (paid <= 0) return 0;
  Purse& purse = tx.edit(stored);
  const Coins interest = std::min(paid, purse.interest);
  purse.coins -= paid;
  purse.marked -= std::min(paid, purse.marked);
  purse.interest -= interest;
  purse.interest_paid += interest;
  purse.till += interest;
  purse.principal -= paid - interest;
  close_loan_if_paid(tx, purse);
  return paid;
}

Coins forgive_debt(Transaction& tx, const AgentId& agent, Coins amount) {
  // Borrowed coins go back first, or forgiveness would turn them into the agent's own.
  if (amount > 0) pay_debt(tx, agent, purse_of(tx, agent).marked);
  const Coins forgiven = std::min(amount, purse_of(tx, agent).debt());
  if (forgiven <= 0) return 0;
  auto& purse = tx.open<Purse>(agent);
  const Coins interest = std::min(forgiven, purse.interest);
  purse.interest -= interest;
  purse.principal -= forgiven - interest;
  purse.written_off += forgiven - interest;
  close_loan_if_paid(tx, purse);
  return forgiven;
}

Result<bool> pay_shop(Transaction& tx, const AgentId& agent, Coins price) {
  const Purse& stored = purse_of(tx, agent);
  const bool on_credit = price > stored.own_coins() && price <= stored.coins;
  if (on_credit) tx.edit(stored).marked -= std::min(price, stored.marked);
  if (auto paid = pay_to_till(tx, agent, price); !paid) return std::unexpected(paid.error());
  return on_credit;
}

void add_loans(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<BankRules>();
  rulebook.listen(make_up_page);
  rulebook.add_audit(audit_pledge);
}

}  // namespace labyrinth
