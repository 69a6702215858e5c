#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// One of a venue's personal doors, counted from 0. With no venue, the far side of an unknown one.
struct DoorEnd {
  CardId venue;
  size_t door = 0;

  bool operator==(const DoorEnd&) const = default;
};
LABYRINTH_FIELDS(DoorEnd, venue, door)

/// The world as it has fallen out for one agent in this life.
struct Chart {
  static constexpr std::string_view kind = "chart";
  static constexpr size_t most_rooms = 500;

  AgentId id;
  CardId birthplace;
  std::vector<CardId> roomsets;  ///< Those plugged in.
  std::vector<CardId> visited;

  /// The venues that are placed, with where each of their personal doors leads.
  std::map<CardId, std::vector<DoorEnd>> rooms;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Chart, id, birthplace, roomsets, visited, rooms)

/// A way out of a venue, as the agent knows it. Exits come first, then personal doors.
struct Door {
  CardId to;                       ///< Empty while unknown.
  const Exit* exit = nullptr;      ///< For a fixed passage.
  std::optional<DoorEnd> own_end;  ///< For a personal door.
  std::optional<size_t> far_door;  ///< Among the doors of `to`, if one leads back.
};

std::vector<Door> doors_of(const Catalogue& cards, const Chart& chart, const CardId& venue);

/// Adds a venue to the chart, its doors unknown, unless it is there. Gives those doors.
std::vector<DoorEnd>& place_room(const Catalogue& cards, Chart& chart, const CardId& venue);

struct Reached {
  CardId venue;
  int depth = 0;
  size_t from = 0;  ///< With `door`: the earlier entry that it is reached from, and how.
  size_t door = 0;
};

/// Every venue that known doors lead to from these, the nearest first.
std::vector<Reached> reachable(const Catalogue& cards, const Chart& chart,
                               const std::vector<CardId>& starts);

/// The same from Home and from where this life began.
std::vector<Reached> from_home(const Catalogue& cards, const Chart& chart);

}  // namespace labyrinth
