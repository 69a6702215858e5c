#pragma once

#include "game/towns/errands.hpp"

namespace labyrinth {

struct ShowQuests {
  static constexpr std::string_view verb = "quests";
};
LABYRINTH_NO_FIELDS(ShowQuests)

struct Pursue {
  static constexpr std::string_view verb = "pursue";
  std::optional<std::string> quest;
};
LABYRINTH_FIELDS(Pursue, quest)

struct QuestSummary {
  CardId id;
  std::string name;
  std::string text;
  CardId venue;
};
LABYRINTH_FIELDS(QuestSummary, id, name, text, venue)

/// `quests` is being answered. A later system adds its own, and takes over `pursue` for them.
struct ListingQuests {
  const Agent& agent;
  Reply& reply;
  std::vector<QuestSummary> quests;
};

/// The button for a stage, in its own venue.
Action stage_action(Transaction& tx, const Agent& agent, const OpenQuest& quest);

/// Starts a scene, in the agent's language, unless something holds the agent.
Reply play_scene(Transaction& tx, Agent& agent, const CardId& scene);

void add_quests(Rulebook& rulebook);

}  // namespace labyrinth
