#include "game/doors/chart.hpp"

#include <algorithm>

namespace labyrinth {
namespace {

std::optional<size_t> exit_back(const VenueCard& far, const CardId& venue) {
  const auto back = std::ranges::find(far.exits, venue, &Exit::to);
  if (back == far.exits.end()) return std::nullopt;
  return back - far.exits.begin();
}

}  // namespace

std::vector<Door> doors_of(const Catalogue& cards, const Chart& chart, const CardId& venue) {
  const VenueCard& card = venue_card(cards, venue);
  std::vector<Door> doors;
  doors.reserve(VenueCard::most_doors);
  for (const auto& exit : card.exits) {
    doors.push_back(
        {.to = exit.to, .exit = &exit, .far_door = exit_back(venue_card(cards, exit.to), venue)});
  }
  const auto room = chart.rooms.find(venue);
  auto ends = room == chart.rooms.end() ? std::vector<DoorEnd>{} : room->second;
  ends.resize(std::max(ends.size(), static_cast<size_t>(card.doors)));
  for (size_t own = 0; own < ends.size(); ++own) {
    doors.push_back({.to = ends[own].venue, .own_end = DoorEnd{venue, own}});
    if (ends[own].venue)
      doors.back().far_door = venue_card(cards, ends[own].venue).exits.size() + ends[own].door;
  }
  return doors;
}

std::vector<DoorEnd>& place_room(const Catalogue& cards, Chart& chart, const CardId& venue) {
  auto& ends = chart.rooms[venue];
  ends.resize(std::max(ends.size(), static_cast<size_t>(venue_card(cards, venue).doors)));
  return ends;
}

std::vector<Reached> reachable(const Catalogue& cards, const Chart& chart,
                               const std::vector<CardId>& starts) {
  std::vector<Reached> reached;
  std::set<CardId> met;
  // One start after another, so that a depth counts from the first that reaches it.
  for (const auto& start : starts) {
    size_t next = reached.size();
    if (met.insert(start).second) reached.push_back({start});
    for (; next < reached.size(); ++next) {
      const auto doors = doors_of(cards, chart, reached[next].venue);
      for (size_t door = 0; door < doors.size(); ++door) {
        const CardId& to = doors[door].to;
        if (to && met.insert(to).second)
          reached.push_back({to, reached[next].depth + 1, next, door});
      }
    }
  }
  return reached;
}

std::vector<Reached> from_home(const Catalogue& cards, const Chart& chart) {
  return reachable(cards, chart, {home_venue(cards).id, chart.birthplace});
}

}  // namespace labyrinth
