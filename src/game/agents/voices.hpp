#pragma once

#include "game/agents/agent.hpp"

// Players' own words, under their name or another.
namespace labyrinth {

/// Before an agent's words reach anyone. A listener that objects sets `veto`.
struct Speaking {
  const Agent& agent;
  std::string_view words;
  std::string_view alias;  ///< Empty if they speak as themselves.
  std::optional<Error> veto;
};

/// In the reply to words spoken under an alias. Such a command leaves no trace that others can see.
struct AliasData {
  std::string alias;
};
LABYRINTH_FIELDS(AliasData, alias)

/// The text as others may be given it, unless it is empty, too long or vetoed.
Result<std::string> clear_to_speak(Transaction& tx, const Agent& agent, std::string_view text,
                                   std::string_view alias = {});

/// Has a place hear words from `alias`. Nothing that is sent names the speaker.
void speak_as(Transaction& tx, const AgentId& speaker, const PlaceId& place,
              const std::string& alias, const std::string& words);

}  // namespace labyrinth
