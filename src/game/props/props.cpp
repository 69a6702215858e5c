#include "game/props/props.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/life.hpp"
#include "game/props/decay.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/outfit.hpp"

namespace labyrinth {
namespace {

void outfit_newborn(Transaction& tx, Born& born) {
  for (const auto* card : tx.cards().listed<PropCard>("starting")) {
    if (check_room_for(tx, born.agent.id, *card)) std::ignore = issue_prop(tx, born.agent, *card);
  }
}

// What every life starts with would only pile up.
void scatter_belongings(Transaction& tx, Died& died) {
  for (const auto* prop : carried_by(tx, died.agent.id)) {
    const PropCard& card = card_of(tx, *prop);
    if (prop->bound || card.starting || !lay_down(tx, *prop, died.agent)) return_to_pool(tx, *prop);
  }
}

double carries_fact(Transaction& tx, const AgentId& agent, std::string_view card) {
  return carried_of_card(tx, agent, card) != nullptr;
}

double can_fact(Transaction& tx, const AgentId& agent, std::string_view utility) {
  return std::ranges::any_of(carried_by(tx, agent), [&](const Prop* prop) {
    return contains(card_of(tx, *prop).utility, fold(utility));
  });
}

void audit_prop(Transaction& tx, const Prop& prop, Findings& findings) {
  if (static_cast<bool>(prop.holder) == static_cast<bool>(prop.place)) {
    findings.emplace_back("is not in exactly one place");
  }
  if (prop.holder && !tx.get<Agent>(prop.holder).alive)
    findings.emplace_back("is held by the dead");
  if (prop.place && !tx.find<Place>(prop.place)) findings.emplace_back("lies in no known place");
  const auto count = static_cast<size_t>(card_of(tx, prop).count.value_or(max_query_limit));
  if (count < max_query_limit && tx.count(Prop::by_card, prop.card, count + 1) > count) {
    findings.push_back(fmt::format("is one of more than {} of {}", count, prop.card.text));
  }
}

}  // namespace

void add_props(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<PropCard>();
  rulebook.vocabulary.add_rules<PropRules>();
  rulebook.add_audit(audit_prop);
  rulebook.listen(outfit_newborn);
  rulebook.listen(scatter_belongings);
  rulebook.add_fact({"carries", "prop", "Whether the agent carries one."}, carries_fact);
  rulebook.add_fact({"can", "word", "Whether a carried prop has this utility."}, can_fact);
  add_inventory(rulebook);
  add_handling(rulebook);
  add_outfit(rulebook);
  add_decay(rulebook);
}

}  // namespace labyrinth
