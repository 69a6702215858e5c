#pragma once

#include "game/agents/agent.hpp"
#include "game/scenes/scene_card.hpp"

namespace labyrinth {

/// In lower case and with hyphens: `pt_BR` is `pt-br`.
std::string plain_language_tag(std::string_view tag);

/// Of the scenes with this id, the one that the agent can read best. Null if there is none.
const SceneCard* scene_for(Transaction& tx, const AgentId& agent, const CardId& id);

void add_locales(Rulebook& rulebook);

}  // namespace labyrinth
