#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// Tells the others in the place what an agent does: `deed` follows their name. Those who are not
/// watching live find it at the head of their next reply.
void announce(Transaction& tx, const Agent& agent, NoticeKind kind, std::string deed);

/// The same for a passing thing, which only those watching live are told.
void mention(Transaction& tx, const Agent& agent, std::string_view deed);

/// On leaving for `place`: gives the agent what they missed here, and skips what was said there.
void listen_in(Transaction& tx, Agent& agent, const PlaceId& place);

/// What is still remembered there of what the speaker said and did under their own name.
std::vector<std::string> lately_said(Transaction& tx, const PlaceId& place, const AgentId& speaker);

void add_speech(Rulebook& rulebook);

}  // namespace labyrinth
