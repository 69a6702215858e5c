#pragma once

#include "game/agents/agent.hpp"
#include "ink/runtime/story.hpp"

namespace labyrinth {

using StoryOrRefusal = std::expected<std::shared_ptr<const ink::Story>, Reply>;

/// Reads Ink source, Inky's JSON, or a zip of Ink in base64, and charges the agent for the work.
StoryOrRefusal read_sent_story(Transaction& tx, const AgentId& agent, std::string_view script);

/// Ends any story that the agent is only trying out. Any other scene is in the way.
Result<> make_way_for_sandbox(Transaction& tx, const Agent& agent);

/// The verb `ink`, which plays anyone's script with no effect on the world.
void add_sandbox(Rulebook& rulebook);

}  // namespace labyrinth
