#pragma once

#include "game/agents/agent.hpp"
#include "game/places/scenery.hpp"

namespace labyrinth {

/// Starts the `picture` of a snapshot, whose key follows.
inline constexpr std::string_view snapshot_prefix = "journal/";

/// What an agent perceived at one moment, from which its picture can be painted for ever after.
struct Snapshot {
  static constexpr std::string_view kind = "snapshot";

  std::string id;  ///< Its entry's.
  AgentId owner;
  Value parts;  ///< Of the view. No other player is in it.
  std::vector<PaletteEntry> palette;
  Cell size;
  std::vector<Bytes> chunks;  ///< Empty for those too far off to be in the picture.

  /// Nothing for a place that has only a plan.
  std::optional<Scenery> scenery() const;
};
LABYRINTH_FIELDS(Snapshot, id, owner, parts, palette, size, chunks)

Snapshot take_snapshot(Transaction& tx, const AgentId& agent, std::string key);

}  // namespace labyrinth
