#pragma once

#include "game/economy/purse.hpp"

namespace labyrinth {

struct BankRules {
  int starting_credit = 30;
  int credit_max = 1000;
  double interest = 2;  ///< Percent of the principal for each day played.
  int loan_days = 7;    ///< Days played before a debt is in default.
  Duration collector_interval = std::chrono::minutes(20);

  Result<> validate() const;
};
LABYRINTH_FIELDS(BankRules, starting_credit, credit_max, interest, loan_days, collector_interval)

/// Asks what an agent is good for. A listener adds coins, or takes some off, and may give Eliza a
/// reason to quote, such as "your titles". Karma, lore and interest paid are counted already.
struct Crediting {
  const AgentId& agent;
  Coins credit = 0;
  std::vector<std::string> reasons;
};

/// The most that the agent may owe, and why.
Crediting credit_of(Transaction& tx, const AgentId& agent);
Coins credit_left(Transaction& tx, const AgentId& agent);

/// What a day of play will add to this debt.
Coins daily_interest(Transaction& tx, const Purse& purse);

Result<> lend(Transaction& tx, const AgentId& agent, Coins amount);

/// Pays as much of `amount` as is owed and in the purse, interest first, and says how much.
Coins pay_debt(Transaction& tx, const AgentId& agent, Coins amount);

/// Strikes out as much of `amount` as is owed, and says how much.
Coins forgive_debt(Transaction& tx, const AgentId& agent, Coins amount);

/// Pays one of the world's shops: with the agent's own coins if they are enough. Says whether it
/// took borrowed ones.
Result<bool> pay_shop(Transaction& tx, const AgentId& agent, Coins price);

void add_loans(Rulebook& rulebook);

}  // namespace labyrinth
