#pragma once

#include <deque>

#include "base/dice.hpp"
#include "engine/transaction.hpp"

namespace labyrinth {

/// How a bot leans with money.
enum class Leaning { wanderer, merchant, maker, spendthrift };

/// A bot that lives in the world. All that it knows comes from its own replies, and it mostly
/// presses their buttons, so it takes up any system that offers some.
class Resident {
 public:
  /// The same number and seed give the same character.
  Resident(int number, uint64_t seed);

  /// Finds its account, or opens it.
  Result<AgentId> move_in(Transaction& tx) const;

  /// With no agent set.
  Command decide();
  void hear(const Reply& reply);

  /// Starts a sitting with a look, as a player who comes back would.
  void wake();

  /// Whether it now and then votes on, duels or murders its company. Never where people play.
  bool quarrels = false;

 private:
  std::string name() const;
  std::string quarrel();
  double appetite(const Action& offered) const;
  double appetite_for_money(std::string_view verb, const Action& offered) const;
  void go_to_market();
  void plan_errand();

  int number_;
  Dice dice_;
  Leaning leaning_;

  std::deque<std::string> errands_;
  std::vector<Action> offered_;
  std::vector<std::string> offered_before_;
  std::vector<std::string> pressed_;
  std::vector<std::string> refused_;
  std::vector<std::string> company_;
  Value heard_;
  std::string market_;  ///< Where it last saw stalls.
  std::string venue_;
  int64_t coins_ = 0;
  int64_t debt_ = 0;
};

}  // namespace labyrinth
