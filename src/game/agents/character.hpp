#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct TraitCard : Card {
  static constexpr std::string_view kind = "trait", folder = "traits";
};
LABYRINTH_FIELDS_AFTER(TraitCard, Card)

struct LoreCard : Card {
  static constexpr std::string_view kind = "lore", folder = "lore";
};
LABYRINTH_FIELDS_AFTER(LoreCard, Card)

/// What has become of an agent, as against the nature that they were born with.
struct Character {
  static constexpr std::string_view kind = "character";

  AgentId id;
  int karma = 0;
  std::vector<CardId> lore;

  // These last one life.
  std::string bearing;
  std::vector<CardId> traits;
  std::vector<std::string> roles;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Character, id, karma, lore, bearing, traits, roles)

/// For the death screen. It changes in every room, so it is apart from what conditions read.
struct LastTurns {
  static constexpr std::string_view kind = "last_turns";

  AgentId id;
  std::vector<std::string> turns;
};
LABYRINTH_FIELDS(LastTurns, id, turns)

/// Each tells the agent, and says whether anything changed.
bool teach(Transaction& tx, const AgentId& agent, const LoreCard& lore);
bool gain_trait(Transaction& tx, const AgentId& agent, const TraitCard& trait);
bool lose_trait(Transaction& tx, const AgentId& agent, const TraitCard& trait);

/// Keeps a turn, such as a venue's name or a choice's text, for the death screen.
void note_turn(Transaction& tx, const AgentId& agent, std::string turn);

void add_character(Rulebook& rulebook);

}  // namespace labyrinth
