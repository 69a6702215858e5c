#pragma once

#include "game/scenes/open_scene.hpp"
#include "game/scenes/scene_card.hpp"
#include "ink/runtime/runner.hpp"

// Playing stories. Whatever happens in them reaches the agent through Transaction::tell.
namespace labyrinth {

using InkVariables = std::vector<std::pair<std::string, ink::Value>>;

/// Where a script starts, if not at its top, and what its variables are set to first.
struct Cue {
  std::string knot;
  InkVariables variables;
};

/// These four need an agent who is in no scene.
void begin_scene(Transaction& tx, Agent& agent, const SceneCard& card);
void begin_dungeon(Transaction& tx, Agent& agent, const DungeonCard& card);
void begin_hook(Transaction& tx, Agent& agent, SceneKind role, const Card& card,
                const Script& script, const Cue& cue = {});
void begin_sandbox(Transaction& tx, Agent& agent, const std::shared_ptr<const ink::Story>& story,
                   const std::string& title = "Your story", const AgentId& author = {});

/// Takes one of the scene's choices, counted from 0.
void continue_scene(Transaction& tx, Agent& agent, OpenScene& scene, size_t choice);

}  // namespace labyrinth
