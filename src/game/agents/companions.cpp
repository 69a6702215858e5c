#include "game/agents/companions.hpp"

#include <algorithm>

namespace labyrinth {
namespace {

bool is_company(Transaction& tx, const Agent& agent, const Agent& other) {
  return other.id != agent.id && other.elsewhere.empty() && is_awake(tx, other);
}

}  // namespace

bool are_together(const Agent& one, const Agent& other) {
  return one.alive && other.alive && one.place == other.place && one.elsewhere.empty() &&
         other.elsewhere.empty();
}

std::vector<const Agent*> awake_company(Transaction& tx, const Agent& agent) {
  auto others = agents_in(tx, agent.place);
  std::erase_if(others, [&](const Agent* other) { return !is_company(tx, agent, *other); });
  return others;
}

// It is asked for every reply, and in a crowd the first few settle it.
bool has_company(Transaction& tx, const Agent& agent) {
  constexpr size_t few = 3;
  const auto first = tx.query(Agent::by_place, agent.place, {.limit = few});
  return std::ranges::any_of(first,
                             [&](const Agent* other) { return is_company(tx, agent, *other); }) ||
         (first.size() == few && !awake_company(tx, agent).empty());
}

}  // namespace labyrinth
