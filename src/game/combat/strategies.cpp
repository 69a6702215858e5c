#include "game/combat/strategies.hpp"

#include "game/combat/fray.hpp"

namespace labyrinth {
namespace {

struct ChooseStrategy {
  static constexpr std::string_view verb = "strategy";
  std::optional<std::string> name;
};
LABYRINTH_FIELDS(ChooseStrategy, name)

Reply list_strategies(Transaction& tx) {
  const StrategyCard& chosen = strategy_of(tx, tx.sender());
  Reply reply{.title = "Strategies"};
  reply.say("You fight by {}. Props, knowledge and deeds unlock other ways.", chosen.name);
  for (const bool saving : {false, true}) {
    for (const auto* card : unlocked_strategies(tx, tx.sender(), saving)) {
      reply.fields.push_back({card->name + (saving ? " (saving)" : ""), card->description});
      if (!saving && card != &chosen) reply.offer(card->name, ChooseStrategy{card->id.text});
    }
  }
  return reply;
}

Reply choose_strategy(Transaction& tx, const ChooseStrategy& args) {
  if (!args.name) return list_strategies(tx);
  const auto card = find_strategy(tx, tx.sender(), *args.name);
  if (!card) return refuse(card.error()).offer("Your strategies", ChooseStrategy{});
  if ((*card)->saving) {
    return refuse("saving_strategy", "{0} is for when you are badly hurt. Try: fight {1}",
                  (*card)->name, (*card)->id.text);
  }
  tx.open<Bestiary>(tx.sender()).strategy = (*card)->id;
  return Reply{}.say("From now on you fight by {}. {}", (*card)->name, (*card)->description);
}

bool is_unlocked(Transaction& tx, const AgentId& agent, const StrategyCard& card) {
  return (card.offered || card.saving) && tx.holds(card.when, agent);
}

double slain_fact(Transaction& tx, const AgentId& agent, std::string_view creature) {
  const auto* bestiary = tx.find<Bestiary>(agent);
  if (!bestiary) return 0;
  const auto found = bestiary->slain.find(CardId(creature));
  return found == bestiary->slain.end() ? 0 : found->second;
}

}  // namespace

std::vector<const StrategyCard*> unlocked_strategies(Transaction& tx, const AgentId& agent,
                                                     bool saving) {
  std::vector<const StrategyCard*> unlocked;
  for (const auto* card : tx.cards().all<StrategyCard>()) {
    if (card->saving == saving && is_unlocked(tx, agent, *card)) unlocked.push_back(card);
  }
  return unlocked;
}

const StrategyCard& strategy_of(Transaction& tx, const AgentId& agent) {
  const auto* bestiary = tx.find<Bestiary>(agent);
  const auto* chosen = bestiary ? tx.cards().find<StrategyCard>(bestiary->strategy) : nullptr;
  if (chosen && is_unlocked(tx, agent, *chosen)) return *chosen;
  for (const auto* card : tx.cards().all<StrategyCard>()) {
    if (!card->saving && is_unlocked(tx, agent, *card)) return *card;
  }
  return strategy_card(tx.cards(), {});
}

Result<const StrategyCard*> find_strategy(Transaction& tx, const AgentId& agent,
                                          std::string_view name) {
  auto card = tx.cards().named<StrategyCard>(name);
  if (card && !is_unlocked(tx, agent, **card))
    return fail("locked", "You have not learned to fight by {}. Try: strategy", (*card)->name);
  return card;
}

void add_strategies(Rulebook& rulebook) {
  rulebook.add_verb({.help = "List the strategies that you can fight by, or choose one."},
                    choose_strategy);
  rulebook.add_fact({"slain", "creature", "How many of the kind the account has felled."},
                    slain_fact);
}

}  // namespace labyrinth
