#include "game/towns/errands.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/life.hpp"
#include "game/agents/next_steps.hpp"
#include "game/props/handling.hpp"
#include "game/props/words.hpp"
#include "game/towns/meeting.hpp"

namespace labyrinth {
namespace {

const QuestStanding* standing_in(const Errands& errands, std::string_view quest) {
  const auto found = std::ranges::find(errands.quests, CardId(quest), &QuestStanding::quest);
  return found == errands.quests.end() ? nullptr : &*found;
}

/// False if there is no room for it yet.
bool deliver(Transaction& tx, const AgentId& agent, const CardId& reward) {
  const auto* card = tx.cards().find<PropCard>(reward);
  if (!card) return false;
  const auto given = give_prop(tx, tx.get<Agent>(agent), *card);
  return given || given.error().code == "none_left";
}

void finish_quest(Transaction& tx, const AgentId& agent, const QuestCard& quest) {
  tx.tell(agent, Reply{}.say("A quest is done: {}.", quest.name));
  for (const auto& reward : quest.reward) {
    if (deliver(tx, agent, reward)) continue;
    tx.open<Errands>(agent).owed.push_back(reward);
    tx.tell(agent, Reply{}.say("Your pockets are too full for {}. Drop something, and it is yours.",
                               the(prop_card(tx.cards(), reward))));
  }
  tx.emit(QuestFinished{agent, quest});
}

void begin_quests_here(Transaction& tx, const Agent& agent) {
  for (const auto* quest : tx.cards().listed<QuestCard>(venue_listing(agent.venue))) {
    if (standing_in(errands_of(tx, agent.id), quest->id) || !tx.holds(quest->when, agent.id))
      continue;
    tx.open<Errands>(agent.id).quests.push_back({quest->id});
    tx.tell(agent.id, Reply{}.say("A quest begins: {}. {}", quest->name, quest->stages[0].text));
  }
}

bool ends_by_itself(Transaction& tx, const Agent& agent, const QuestStage& stage) {
  if (!stage.until.empty()) return tx.holds(stage.until, agent.id);
  return !stage.scene && stage.venue == agent.venue;
}

void settle_errands(Transaction& tx, Settling& settling) {
  const Agent& agent = settling.agent;
  if (!agent.elsewhere.empty()) return;
  if (!errands_of(tx, agent.id).owed.empty()) {
    std::erase_if(tx.open<Errands>(agent.id).owed,
                  [&](const CardId& reward) { return deliver(tx, agent.id, reward); });
  }
  // Each round ends a stage, and one quest's end may be another's beginning.
  for (bool advanced = true; std::exchange(advanced, false);) {
    begin_quests_here(tx, agent);
    for (const auto& [quest, stage] : open_quests(tx, agent.id)) {
      if (ends_by_itself(tx, agent, *stage)) advanced |= advance_quest(tx, agent.id, *quest);
    }
  }
}

void forget_errands(Transaction& tx, Died& died) {
  tx.erase<Errands>(died.agent.id);
}

double stage_fact(Transaction& tx, const AgentId& agent, std::string_view quest) {
  const auto* standing = standing_in(errands_of(tx, agent), quest);
  return standing ? static_cast<double>(standing->stage) + 1 : 0;
}

double done_fact(Transaction& tx, const AgentId& agent, std::string_view quest) {
  const auto* standing = standing_in(errands_of(tx, agent), quest);
  return standing && standing->done;
}

double met_fact(Transaction& tx, const AgentId& agent, std::string_view person) {
  return contains(errands_of(tx, agent).met, CardId(person));
}

void audit_errands(Transaction& /*tx*/, const Errands& errands, Findings& findings) {
  for (const auto& standing : errands.quests) {
    if (standing_in(errands, standing.quest) != &standing)
      findings.push_back(fmt::format("has begun {} twice", standing.quest.text));
  }
}

}  // namespace

const Errands& errands_of(Transaction& tx, const AgentId& agent) {
  static const Errands none;
  const auto* errands = tx.find<Errands>(agent);
  return errands ? *errands : none;
}

std::vector<OpenQuest> open_quests(Transaction& tx, const AgentId& agent) {
  std::vector<OpenQuest> open;
  for (const auto& standing : errands_of(tx, agent).quests) {
    const auto* card = standing.done ? nullptr : tx.cards().find<QuestCard>(standing.quest);
    if (!card) continue;
    // The card may have lost stages since.
    const QuestStage& stage = card->stages[std::min(standing.stage, card->stages.size() - 1)];
    const auto* person = tx.cards().find<PersonCard>(stage.person);
    if (!person || !tx.emit(ExpectingPerson{tx.get<Agent>(agent), *person}).absent)
      open.push_back({card, &stage});
  }
  return open;
}

bool advance_quest(Transaction& tx, const AgentId& agent, const QuestCard& quest) {
  if (const auto* begun = standing_in(errands_of(tx, agent), quest.id); !begun || begun->done)
    return false;
  auto& standing =
      *std::ranges::find(tx.open<Errands>(agent).quests, quest.id, &QuestStanding::quest);
  standing.done = ++standing.stage >= quest.stages.size();
  if (standing.done) {
    finish_quest(tx, agent, quest);
  } else {
    tx.tell(agent, Reply{}.say("Next, in {}: {}", quest.name, quest.stages[standing.stage].text));
  }
  return true;
}

void add_errands(Rulebook& rulebook) {
  rulebook.add_audit(audit_errands);
  rulebook.listen(settle_errands);
  rulebook.listen(forget_errands);
  rulebook.add_fact({"quest_stage", "quest", "The present stage from 1; 0 before it begins."},
                    stage_fact);
  rulebook.add_fact({"quest_done", "quest", "Whether it was finished in this life."}, done_fact);
  rulebook.add_fact({"met", "person", "Whether the agent has talked to them in this life."},
                    met_fact);
}

}  // namespace labyrinth
