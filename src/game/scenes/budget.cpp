#include "game/scenes/budget.hpp"

namespace labyrinth {
namespace {

struct InkRules {
  int64_t ink_budget = 30'000'000;
  int64_t ink_steps_per_second = 300'000;

  Result<> validate() const {
    if (ink_budget < 1 || ink_budget > 1'000'000'000'000 || ink_steps_per_second < 1) {
      return fail("bad_rule", "ink_budget is from 1 to 10^12, and ink_steps_per_second at least 1");
    }
    return {};
  }

  Duration time_to_earn(int64_t steps) const {
    return Duration(steps * 1000 / ink_steps_per_second);
  }
};
LABYRINTH_FIELDS(InkRules, ink_budget, ink_steps_per_second)

struct InkDebt {
  static constexpr std::string_view kind = "ink-debt";

  AgentId id;
  Time repaid_at{};
};
LABYRINTH_FIELDS(InkDebt, id, repaid_at)

/// More than an ordinary turn takes, so that ordinary play is never counted.
constexpr int64_t free_steps = 30'000;

}  // namespace

Result<> check_ink_budget(Transaction& tx, const AgentId& agent) {
  const auto* debt = tx.find<InkDebt>(agent);
  const auto& rules = tx.rules<InkRules>();
  const Duration wait =
      debt ? debt->repaid_at - tx.now() - rules.time_to_earn(rules.ink_budget) : Duration(0);
  if (wait <= Duration(0)) return {};
  return fail("out_of_ink", "Your stories have been working hard, and the ink needs {} to dry.",
              in_words(wait));
}

void spend_ink_steps(Transaction& tx, const AgentId& agent, int64_t steps) {
  if (steps <= free_steps) return;
  auto& debt = tx.open<InkDebt>(agent);
  debt.repaid_at = std::max(debt.repaid_at, tx.now()) + tx.rules<InkRules>().time_to_earn(steps);
}

void charge_ink_steps(Transaction& tx, const AgentId& agent, int64_t steps) {
  tx.charge([agent, steps](Transaction& last) { spend_ink_steps(last, agent, steps); });
}

void add_ink_budget(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<InkRules>();
  rulebook.add_record<InkDebt>();
}

}  // namespace labyrinth
