#pragma once

#include "game/agents/agent.hpp"
#include "game/economy/coins.hpp"

// Where coins are, and how they move. Every coin was borrowed, so over the whole world
//   purses + escrow + till = principal owed, by agents and by Eliza, + principal written off.
// The bank has no row of its own: its till and Eliza's debts are spread over the agents' pages.
namespace labyrinth {

/// An account's page in Eliza's ledger. Only the coins are lost at death.
struct Purse {
  static constexpr std::string_view kind = "purse";
  static constexpr Index<Purse> by_id{"purse.all"};

  AgentId id;
  Coins coins = 0;
  Coins marked = 0;  ///< Those of `coins` that were borrowed, and that only shops and Eliza take.

  Coins principal = 0;
  Coins interest = 0;  ///< Owed, but never minted, so no part of the equation.
  int days_owing = 0;  ///< Days played since the debt was last nothing.
  Time charged_at{};
  Coins interest_paid = 0;
  int defaults = 0;
  bool in_default = false;
  Time collected_at{};

  Coins till = 0;
  Coins eliza_owes = 0;
  Coins written_off = 0;

  Coins own_coins() const { return coins - marked; }
  Coins debt() const { return principal + interest; }

  void list_in(Listings& listings) const { listings.add(by_id, {}, id); }
  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Purse, id, coins, marked, principal, interest, days_owing, charged_at,
                 interest_paid, defaults, in_default, collected_at, till, eliza_owes, written_off)

/// Coins in escrow. The audit asks their keeper to answer `Accounting` (game/props/prop.hpp).
struct CoinHold {
  static constexpr std::string_view kind = "coin_hold";
  static constexpr Index<CoinHold> by_id{"coin_hold.all"};

  std::string id;
  AgentId owner;
  std::string keeper;
  Coins coins = 0;

  void list_in(Listings& listings) const { listings.add(by_id, {}, id); }
};
LABYRINTH_FIELDS(CoinHold, id, owner, keeper, coins)

/// An empty one for an account that has never had a coin.
const Purse& purse_of(Transaction& tx, const AgentId& agent);

// These take only an agent's own coins, never borrowed ones, and change nothing if they fail. Coins
// that reach the dead go to the till.
Result<> pay_coins(Transaction& tx, const AgentId& from, const AgentId& to, Coins amount);
Result<> pay_to_till(Transaction& tx, const AgentId& from, Coins amount);

/// Adds to what `keeper`, such as `bounty`, holds of this agent's. Their death does not touch it.
Result<> hold_coins(Transaction& tx, const AgentId& owner, std::string_view keeper, Coins amount);
Coins coins_held(Transaction& tx, const AgentId& owner, std::string_view keeper);

/// Pays out all that is held, to the till if `to` is nobody, and says how much that was.
Coins release_coins(Transaction& tx, const AgentId& owner, std::string_view keeper,
                    const AgentId& to);

/// Eliza pays from the till, and borrows what that lacks. It says nothing to the agent.
void reward_coins(Transaction& tx, const AgentId& agent, Coins amount);

struct BankTotals {
  Coins purses = 0;
  Coins escrow = 0;
  Coins till = 0;
  Coins agents_owe = 0;
  Coins eliza_owes = 0;
  Coins written_off = 0;
  Coins interest_owed = 0;
  int in_default = 0;
};
LABYRINTH_FIELDS(BankTotals, purses, escrow, till, agents_owe, eliza_owes, written_off,
                 interest_owed, in_default)

/// Reads every page, so it is for audits and reports, never for a command.
BankTotals add_up_bank(Transaction& tx);

void add_purses(Rulebook& rulebook);

}  // namespace labyrinth
