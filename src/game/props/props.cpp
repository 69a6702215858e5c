#include "game/props/props.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/care.hpp"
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
  auto props = carried_by(tx, died.agent.id);
  std::ranges::copy(tx.query(Prop::by_owner, died.agent.id, {.limit = max_props_carried}),
                    std::back_inserter(props));
  for (const auto* prop : props) {
    const bool vanishes = prop->bound || prop->pledged || card_of(tx, *prop).starting;
    if (vanishes || !lay_down(tx, *prop, died.agent)) return_to_pool(tx, *prop);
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
  if (std::ranges::count(std::array{!prop.holder, !prop.owner, !prop.place}, false) != 1) {
    findings.emplace_back("is not in exactly one place");
  }
  if (prop.holder && !tx.get<Agent>(prop.holder).alive)
    findings.emplace_back("is held by the dead");
  if (prop.place && !tx.find<Place>(prop.place)) findings.emplace_back("lies in no known place");
  if (prop.owner && !tx.emit(Accounting{prop.owner, prop.keeper}).kept)
    findings.push_back(fmt::format("is stranded in escrow ({})", prop.keeper));
}

// A writer may lower a `count` below what exists, so the newest of them answers to the old one.
void audit_count(Transaction& tx, const Prop& prop, Findings& findings) {
  const auto count = card_of(tx, prop).count;
  if (!count) return;
  const auto first = tx.query(Prop::by_card, prop.card, {.limit = 1});
  if (first.empty() || first.front()->id != prop.id) return;
  const auto all = tx.query(Prop::by_card, prop.card, {.limit = max_query_limit});
  const auto allowed_them = [&](const Prop* each) {
    return !each->limit || *each->limit >= std::ssize(all);
  };
  if (std::ssize(all) > *count && std::ranges::none_of(all, allowed_them))
    findings.push_back(fmt::format("is one of more than {} of {}", *count, prop.card.text));
}

void rub_out_inscriptions(Transaction& tx, Forgetting& forgetting) {
  for (const auto* prop :
       tx.query(Prop::by_author, forgetting.account.id, {.limit = max_query_limit})) {
    if (auto& written = tx.edit(*prop).inscription; written && !written->title.empty())
      written->title = "Untitled";
  }
}

}  // namespace

void add_props(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<PropCard>();
  rulebook.vocabulary.add_rules<PropRules>();
  rulebook.add_audit(audit_prop);
  rulebook.add_audit(audit_count);
  rulebook.listen(outfit_newborn);
  rulebook.listen(scatter_belongings);
  rulebook.listen(rub_out_inscriptions);
  rulebook.add_fact({"carries", "prop", "Whether the agent carries one."}, carries_fact);
  rulebook.add_fact({"can", "word", "Whether a carried prop has this utility."}, can_fact);
  add_inventory(rulebook);
  add_handling(rulebook);
  add_outfit(rulebook);
  add_decay(rulebook);
}

}  // namespace labyrinth
