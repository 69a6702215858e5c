#include "game/agents/breath.hpp"

#include <cmath>

namespace labyrinth {
namespace {

/// It belongs to the account, so dying is no way to catch one's breath.
struct Breath {
  static constexpr std::string_view kind = "breath";

  AgentId id;
  int free_spent = 0;
  Time rested_at{};  ///< When every breath will be back.
};
LABYRINTH_FIELDS(Breath, id, free_spent, rested_at)

Duration paced_interval(const BreathRules& rules) {
  return Duration(std::llround(static_cast<double>(rules.breath_interval.count()) * rules.pace));
}

/// Never more than a full rest, even if the host has quickened the pace since.
Duration rest_needed(Transaction& tx, const Breath& breath) {
  const auto& rules = tx.rules<BreathRules>();
  return std::clamp(breath.rested_at - tx.now(), Duration(0),
                    paced_interval(rules) * rules.breath_max);
}

}  // namespace

Result<> BreathRules::validate() const {
  if (pace < 0 || pace > 1000) return fail("bad_rule", "pace is from 0 to 1000");
  if (breath_max < 1 || breath_max > 10'000)
    return fail("bad_rule", "breath_max is from 1 to 10000");
  if (breath_interval > std::chrono::days(1))
    return fail("bad_rule", "breath_interval is at most 1d");
  if (free_breaths < 0) return fail("bad_rule", "free_breaths cannot be negative");
  return {};
}

BreathLeft breath_left(Transaction& tx, const AgentId& agent) {
  const auto& rules = tx.rules<BreathRules>();
  const auto* stored = tx.find<Breath>(agent);
  const Breath breath = stored ? *stored : Breath{};
  const Duration interval = std::max(Duration(1), paced_interval(rules));
  const auto missing = (rest_needed(tx, breath) + interval - Duration(1)) / interval;
  return {rules.breath_max - static_cast<int>(missing), rules.breath_max,
          std::max(0, rules.free_breaths - breath.free_spent)};
}

Result<> spend_breath(Transaction& tx, const AgentId& agent) {
  const auto& rules = tx.rules<BreathRules>();
  const Duration interval = paced_interval(rules);
  if (interval == Duration(0)) return {};
  auto& breath = tx.open<Breath>(agent);
  if (breath.free_spent < rules.free_breaths) {
    ++breath.free_spent;
    return {};
  }
  const Duration rest = rest_needed(tx, breath) + interval;
  if (const Duration wait = rest - interval * rules.breath_max; wait > Duration(0)) {
    return fail("out_of_breath",
                "You are out of breath, and will have one back in {}. Known doors, steps and talk "
                "cost none.",
                in_words(wait));
  }
  breath.rested_at = tx.now() + rest;
  return {};
}

void add_breath(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<BreathRules>();
  rulebook.add_record<Breath>();
}

}  // namespace labyrinth
