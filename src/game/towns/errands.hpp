#pragma once

#include "game/agents/agent.hpp"
#include "game/towns/quest_card.hpp"

// Where an agent stands with quests and people.
namespace labyrinth {

struct QuestStanding {
  CardId quest;
  size_t stage = 0;  ///< Counted from 0.
  bool done = false;
};
LABYRINTH_FIELDS(QuestStanding, quest, stage, done)

/// It lasts one life.
struct Errands {
  static constexpr std::string_view kind = "errands";

  AgentId id;
  std::vector<QuestStanding> quests;  ///< In the order begun.
  std::vector<CardId> owed;           ///< Rewards for which there was no room.
  std::vector<CardId> met;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Errands, id, quests, owed, met)

const Errands& errands_of(Transaction& tx, const AgentId& agent);

/// A quest under way.
struct OpenQuest {
  const QuestCard* card;
  const QuestStage* stage;
};

/// The oldest first. One whose deck is away waits, unseen, for its return.
std::vector<OpenQuest> open_quests(Transaction& tx, const AgentId& agent);

/// Ends the present stage and tells the agent. False if the quest is not under way.
bool advance_quest(Transaction& tx, const AgentId& agent, const QuestCard& quest);

/// A quest's last stage has ended, and its rewards have been given.
struct QuestFinished {
  const AgentId& agent;
  const QuestCard& quest;
};

void add_errands(Rulebook& rulebook);

}  // namespace labyrinth
