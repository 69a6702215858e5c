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

/// The button for a stage, in its own venue.
Action stage_action(Transaction& tx, const Agent& agent, const OpenQuest& quest);

/// Starts a scene, in the agent's language, unless something holds the agent.
Reply play_scene(Transaction& tx, Agent& agent, const CardId& scene);

void add_quests(Rulebook& rulebook);

}  // namespace labyrinth
