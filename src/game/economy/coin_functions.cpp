#include "game/economy/coin_functions.hpp"

#include <algorithm>

#include "game/economy/gossip.hpp"
#include "game/economy/loans.hpp"
#include "game/scenes/functions.hpp"

namespace labyrinth {
namespace {

struct CoinFunction {
  FunctionSpec spec;
  ink::Value (*call)(const InkCall&, Coins amount);
};

ink::Value ink_coins(Coins amount) {
  return static_cast<int32_t>(std::min<Coins>(amount, INT32_MAX));
}

const Purse& purse_in(const InkCall& call) {
  return purse_of(call.tx, call.agent.id);
}

ink::Value report_coins(const InkCall& call, Coins amount, std::string_view what) {
  if (amount > 0)
    call.tx.tell(call.agent.id,
                 {.text = {fmt::format(fmt::runtime(what), coins_in_words(amount))}});
  return ink_coins(amount);
}

ink::Value reward_function(const InkCall& call, Coins amount) {
  if (!call.effective) return ink_coins(amount);
  call.scene.profited = true;
  const auto deed = fmt::format("{}/{}", call.scene.card.text, amount);
  return report_coins(call, reward_deed(call.tx, call.agent.id, deed, amount), "You gain {}.");
}

ink::Value charge_function(const InkCall& call, Coins amount) {
  if (!call.effective) return purse_in(call).own_coins() >= amount;
  if (!pay_to_till(call.tx, call.agent.id, amount)) return false;
  report_coins(call, amount, "You pay {}.");
  return true;
}

ink::Value collect_function(const InkCall& call, Coins amount) {
  if (!call.effective)
    return ink_coins(std::min({amount, purse_in(call).coins, purse_in(call).debt()}));
  return report_coins(call, pay_debt(call.tx, call.agent.id, amount), "You repay {}.");
}

ink::Value forgive_function(const InkCall& call, Coins amount) {
  if (!call.effective) return ink_coins(std::min(amount, purse_in(call).debt()));
  auto forgiven = report_coins(call, forgive_debt(call.tx, call.agent.id, amount),
                               "Eliza strikes out {} of your debt.");
  if (purse_in(call).debt() == 0) call.tx.tell(call.agent.id, Reply{}.say("You owe her nothing."));
  return forgiven;
}

const std::vector<CoinFunction>& coin_functions() {
  using Call = const InkCall&;
  static const std::vector<CoinFunction> functions{
      {{"own_coins", 0, "The agent's coins, but for borrowed ones."},
       [](Call call, Coins) { return ink_coins(purse_in(call).own_coins()); }},
      {{"debt_owed", 0, "What the agent owes Eliza."},
       [](Call call, Coins) { return ink_coins(purse_in(call).debt()); }},
      {{"reward", 1, "Pays coins, half as many at each repeat; gives how many."}, reward_function},
      {{"charge", 1, "Takes the agent's own coins; false if they have too few."}, charge_function},
      {{"collect_debt", 1, "Repays debt from the purse; gives how much."}, collect_function},
      {{"forgive_debt", 1, "Writes debt off; gives how much."}, forgive_function}};
  return functions;
}

void call_coin_function(Transaction& /*tx*/, CallingInk& calling) {
  for (const auto& function : coin_functions()) {
    if (function.spec.name != calling.name) continue;
    const auto* amount =
        function.spec.arity == 0 ? nullptr : std::get_if<int32_t>(&calling.call.arguments[0]);
    if (function.spec.arity > 0 && (!amount || *amount < 0 || *amount > max_amount)) {
      calling.result = fail("bad_amount", "{}() wants a whole number from 0 to {}, not \"{}\".",
                            calling.name, max_amount, calling.call.text(0));
      return;
    }
    calling.result = function.call(calling.call, amount ? *amount : 0);
  }
}

}  // namespace

void add_coin_functions(Rulebook& rulebook) {
  for (const auto& function : coin_functions()) rulebook.vocabulary.add_function(function.spec);
  rulebook.listen(call_coin_function);
  rulebook.add_fact({"coins", "", "The agent's coins, but for borrowed ones."},
                    [](Transaction& tx, const AgentId& agent, std::string_view) {
                      return static_cast<double>(purse_of(tx, agent).own_coins());
                    });
  rulebook.add_fact({"debt", "", "What the agent owes Eliza."},
                    [](Transaction& tx, const AgentId& agent, std::string_view) {
                      return static_cast<double>(purse_of(tx, agent).debt());
                    });
  rulebook.add_fact({"in_default", "", "Whether that debt is overdue."},
                    [](Transaction& tx, const AgentId& agent, std::string_view) -> double {
                      return purse_of(tx, agent).in_default;
                    });
}

}  // namespace labyrinth
