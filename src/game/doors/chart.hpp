#pragma once

#include "game/agents/agent.hpp"
#include "game/doors/memory_card.hpp"

namespace labyrinth {

/// One of a venue's personal doors, counted from 0. With no venue, the far side of an unknown one.
struct DoorEnd {
  CardId venue;
  size_t door = 0;

  bool operator==(const DoorEnd&) const = default;
};
LABYRINTH_FIELDS(DoorEnd, venue, door)

/// The world as it has fallen out for one agent.
struct Chart {
  static constexpr std::string_view kind = "chart";
  static constexpr size_t most_rooms = 500;
  static constexpr size_t longest_trail = 8;

  AgentId id;

  // These three outlast death.
  std::vector<CardId> roomsets;         ///< Those plugged in.
  std::vector<CardId> found_roomsets;   ///< Besides the starters.
  std::vector<std::string> slot_finds;  ///< The words under which slots were found.

  CardId birthplace;
  std::vector<CardId> visited;
  std::vector<CardId> trail;  ///< The last rooms, the present one last.
  int alignment = 0;

  /// The venues that are placed, with where each of their personal doors leads.
  std::map<CardId, std::vector<DoorEnd>> rooms;
  std::vector<CardId> barred;  ///< Venues that turned the agent away when last entered.

  CardId memory;                 ///< While it is set, the Memories' doors replace those of `rooms`.
  std::vector<CardId> recalled;  ///< Visited in a Memory.

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Chart, id, birthplace, roomsets, visited, rooms, found_roomsets, slot_finds, trail,
                 alignment, barred, memory, recalled)

/// A way out of a venue, as the agent knows it. Exits come first, then personal doors.
struct Door {
  CardId to;                         ///< Empty while unknown.
  const Exit* exit = nullptr;        ///< For a fixed passage.
  const MemorySeam* seam = nullptr;  ///< Between two Memories.
  std::optional<DoorEnd> own_end;    ///< For a personal door.
  std::optional<size_t> far_door;    ///< Among the doors of `to`, if one leads back.
};

std::vector<Door> doors_of(const Catalogue& cards, const Chart& chart, const CardId& venue);

/// Adds a venue to the chart, its doors unknown, unless it is there. Gives those doors.
std::vector<DoorEnd>& place_room(const Catalogue& cards, Chart& chart, const CardId& venue);

void join_doors(const Catalogue& cards, Chart& chart, const DoorEnd& near, const DoorEnd& far);

/// Whether the agent has been there: in a Memory, to the room as it is remembered.
bool has_seen(const Catalogue& cards, const Chart& chart, const CardId& venue);

/// Whether the agent is in a Memory, whose card is there.
const MemoryCard* present_memory(const Catalogue& cards, const Chart& chart);

struct Reached {
  CardId venue;
  int depth = 0;
  size_t from = 0;  ///< With `door`: the earlier entry that it is reached from, and how.
  size_t door = 0;
  int unknown_doors = 0;
};

using DoorFilter = std::function<bool(const CardId& from, const Door&)>;

/// Every venue that known doors lead to from these, the nearest first.
std::vector<Reached> reachable(const Catalogue& cards, const Chart& chart,
                               const std::vector<CardId>& starts, const DoorFilter& passes = {});

/// The same from Home and from where this life began or, in a Memory, from its town.
std::vector<Reached> present_world(const Catalogue& cards, const Chart& chart);

/// A venue, and all that its exits lead to without passing Home.
std::vector<CardId> with_quarters(const Catalogue& cards, const CardId& venue);

}  // namespace labyrinth
