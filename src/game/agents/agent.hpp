#pragma once

#include "engine/rulebook.hpp"
#include "game/accounts/accounts.hpp"
#include "game/places/place.hpp"

namespace labyrinth {

/// A body in the world, and its present life. It is written at every step, so it stays small.
struct Agent {
  static constexpr std::string_view kind = "agent";
  static constexpr Index<Agent> by_place{"agent.place"};  ///< The most lately active first.

  AgentId id;
  int life = 0;
  bool alive = false;
  CardId venue;
  PlaceId place;
  Cell position;
  Time last_active{};  ///< To within a minute.
  uint64_t heard = 0;  ///< How much of this place's chatter has reached them.

  /// Such as "up the Tower". Another system then shows them their surroundings.
  std::string elsewhere;

  void list_in(Listings& listings) const;
  void show_on(std::set<Channel>& channels) const;
};
LABYRINTH_FIELDS(Agent, id, life, alive, venue, place, position, last_active, heard, elsewhere)

/// Asks whether an agent is free to make an effort. A listener that objects sets `veto`.
struct Attempting {
  const Agent& agent;
  Effort effort;
  std::optional<Error> veto;
};

inline std::optional<Error> hindrance(Transaction& tx, const Agent& agent, Effort effort) {
  return tx.emit(Attempting{agent, effort}).veto;
}

/// Those in a place, the most lately active first, up to the most that anyone is shown.
std::vector<const Agent*> agents_in(Transaction& tx, const PlaceId& place);

/// Whether they have done anything lately. The others doze where they stood.
bool is_awake(Transaction& tx, const Agent& agent);

void add_agents(Rulebook& rulebook);

}  // namespace labyrinth
