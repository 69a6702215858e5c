#pragma once

#include "game/doors/atlas.hpp"

// The next button on the way to a venue, wherever it is.
namespace labyrinth {

struct Waymark {
  Action action;
  bool is_sure = true;  ///< False if the venue has yet to be dealt.
};

/// By doors, a warp or a Memory Key; or else by what gets the venue dealt. Nothing if the agent is
/// there, or if no more can be done about it than exploring.
std::optional<Waymark> way_towards(const Atlas& atlas, const Agent& agent, const CardId& goal);

/// Towards a Memory's town, and there the use of its key.
std::optional<Waymark> way_into(const Atlas& atlas, const Agent& agent, const MemoryCard& memory);

/// Going Home, and there whatever puts a roomset in the Shuffler: making room, or plugging it in.
Action way_to_plug(const Atlas& atlas, const Agent& agent, const CardId& roomset);

/// Going Home, and there shuffling.
Action way_to_shuffle(const Atlas& atlas, const Agent& agent);

/// Whether a roomset has nothing more to give: its rooms and town seen, and no quest in them.
bool is_played_out(const Atlas& atlas, const CardId& roomset);

}  // namespace labyrinth
