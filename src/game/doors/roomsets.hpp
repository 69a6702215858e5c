#pragma once

#include "game/doors/chart.hpp"
#include "game/doors/naming.hpp"

// The roomsets and slots that an account has.
namespace labyrinth {

inline constexpr int fewest_slots = 3;
inline constexpr int most_slots = 7;

/// Those marked `starter` or, in a world with none, the first that its venues name.
std::vector<CardId> starting_roomsets(const Catalogue& cards);

/// All that the agent could plug in, the starters first.
std::vector<Nameable> found_roomsets(const Catalogue& cards, const Chart& chart);

int slots_of(const Catalogue& cards, const Chart& chart);

/// A roomset need have no card.
std::string roomset_name(const Catalogue& cards, const CardId& roomset);

/// Not a town, a Temple or a secret.
bool is_ordinary(const VenueCard& room);

struct RoomsSeen {
  int seen = 0;
  int unseen = 0;
};

/// Of a roomset's ordinary rooms, in this life.
RoomsSeen rooms_seen(const Catalogue& cards, const Chart& chart, std::string_view roomset);

/// Each tells the agent, and says whether it was new.
bool find_roomset(Transaction& tx, const AgentId& agent, const RoomsetCard& roomset);
bool find_slot(Transaction& tx, const AgentId& agent, std::string_view word);

void add_roomset_facts(Rulebook& rulebook);

}  // namespace labyrinth
