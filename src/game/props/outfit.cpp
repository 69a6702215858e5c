#include "game/props/outfit.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/sheet.hpp"
#include "game/props/handling.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

Reply remove_worn(Transaction& tx, const Agent& agent, const Remove& args) {
  const auto prop = find_carried(tx, agent, args.prop);
  if (!prop) return refuse(prop.error());
  const PropCard& card = card_of(tx, **prop);
  if (!contains(worn_by(tx, agent.id), *prop))
    return refuse("not_worn", "You are not using {}.", the(card));

  for (const auto* same : carried_by(tx, agent.id)) {
    if (same->card == (*prop)->card) tx.edit(*same).wish = Wish::stowed;
  }
  return Reply{}.say("You put {} away.", the(card)).offer("Put it back", Wear{(*prop)->id.text});
}

void appraise_outfit(Transaction& tx, Appraising& appraisal) {
  for (const auto* prop : worn_by(tx, appraisal.agent)) {
    const PropCard& card = card_of(tx, *prop);
    appraisal.attack += card.attack;
    appraisal.defense += card.defense;
    appraisal.worn.push_back(a(card));
  }
}

}  // namespace

std::vector<const Prop*> worn_by(Transaction& tx, const AgentId& agent) {
  const auto merit = [&](const Prop& prop) {
    const PropCard& card = card_of(tx, prop);
    return std::pair(prop.wish == Wish::worn, card.attack + card.defense);
  };
  std::vector<const Prop*> worn;
  for (const auto* prop : carried_by(tx, agent)) {
    const std::string& slot = card_of(tx, *prop).slot;
    if (slot.empty() || prop->wish == Wish::stowed || merit(*prop) < std::pair(false, 0)) continue;
    const auto rival = std::ranges::find_if(
        worn, [&](const Prop* each) { return card_of(tx, *each).slot == slot; });
    if (rival == worn.end()) {
      worn.push_back(prop);
    } else if (merit(*prop) > merit(**rival)) {
      *rival = prop;
    }
  }
  return worn;
}

Reply wear(Transaction& tx, const Agent& agent, const Wear& args) {
  const auto prop = find_carried(tx, agent, args.prop);
  if (!prop) return refuse(prop.error());
  const PropCard& card = card_of(tx, **prop);
  if (card.slot.empty())
    return refuse("not_wearable", "There is no good way to wear or wield {}.", the(card));

  for (const auto* rival : carried_by(tx, agent.id)) {
    if (rival->wish == Wish::worn && card_of(tx, *rival).slot == card.slot)
      tx.edit(*rival).wish = Wish::none;
  }
  tx.edit(**prop).wish = Wish::worn;
  return Reply{}.say("You {} {}.", card.slot == "hand" ? "take a firm hold of" : "put on",
                     the(card));
}

void add_outfit(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Wear or wield a prop, in place of the best.",
                     .effort = Effort::body,
                     .aliases = {"wield"},
                     .completes = {"carried"}},
                    wear);
  rulebook.add_verb({.help = "Stop wearing or wielding a prop.",
                     .effort = Effort::body,
                     .completes = {"carried"}},
                    remove_worn);
  rulebook.listen(appraise_outfit);
}

}  // namespace labyrinth
