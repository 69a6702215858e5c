#include "game/doors/chart.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>

#include "base/hash.hpp"
#include "base/lists.hpp"

namespace labyrinth {
namespace {

std::optional<size_t> exit_back(const VenueCard& far, const CardId& venue) {
  const auto back = std::ranges::find(far.exits, venue, &Exit::to);
  if (back == far.exits.end()) return std::nullopt;
  return back - far.exits.begin();
}

/// A door as a search needs it, which is with nothing copied.
struct Doorway {
  const CardId& to;
  const Exit* exit = nullptr;
  const MemorySeam* seam = nullptr;
  std::optional<size_t> own;

  /// But for its own venue and the way back.
  Door door() const {
    return {to, exit, seam, own ? std::optional(DoorEnd{.door = *own}) : std::nullopt};
  }
};

void for_each_doorway(const Catalogue& cards, const Chart& chart, const CardId& venue, auto visit) {
  static const CardId unknown;
  const VenueCard& card = venue_card(cards, venue);
  for (const auto& exit : card.exits) visit(Doorway{.to = exit.to, .exit = &exit});
  if (present_memory(cards, chart) && venue != home_venue(cards).id) {
    for (const auto& link : memory_links(cards, venue))
      visit(Doorway{.to = link.to, .seam = link.seam});
    return;
  }
  const auto room = chart.rooms.find(venue);
  const size_t charted = room == chart.rooms.end() ? 0 : room->second.size();
  for (size_t own = 0; own < std::max(charted, static_cast<size_t>(card.doors)); ++own)
    visit(Doorway{.to = own < charted ? room->second[own].venue : unknown, .own = own});
}

}  // namespace

std::vector<Door> doors_of(const Catalogue& cards, const Chart& chart, const CardId& venue) {
  constexpr size_t usual_count = 6;
  std::vector<Door> doors;
  doors.reserve(usual_count);
  for_each_doorway(cards, chart, venue, [&](const Doorway& each) { doors.push_back(each.door()); });
  for (auto& door : doors) {
    if (door.own_end) door.own_end->venue = venue;
    if (!door.to) continue;
    const VenueCard& far = venue_card(cards, door.to);
    if (door.exit) {
      door.far_door = exit_back(far, venue);
    } else if (door.own_end) {
      door.far_door = far.exits.size() + chart.rooms.at(venue)[door.own_end->door].door;
    } else {
      const auto links = memory_links(cards, door.to);
      const auto back =
          std::ranges::find_if(links, [&](const auto& link) { return link.to == venue; });
      door.far_door = far.exits.size() + static_cast<size_t>(back - links.begin());
    }
  }
  return doors;
}

std::vector<DoorEnd>& place_room(const Catalogue& cards, Chart& chart, const CardId& venue) {
  auto& ends = chart.rooms[venue];
  ends.resize(std::max(ends.size(), static_cast<size_t>(venue_card(cards, venue).doors)));
  return ends;
}

void join_doors(const Catalogue& cards, Chart& chart, const DoorEnd& near, const DoorEnd& far) {
  place_room(cards, chart, near.venue).at(near.door) = far;
  place_room(cards, chart, far.venue).at(far.door) = near;
}

bool has_seen(const Catalogue& cards, const Chart& chart, const CardId& venue) {
  const bool remembered = chart.memory && memory_of(cards, venue);
  return contains(remembered ? chart.recalled : chart.visited, venue);
}

const MemoryCard* present_memory(const Catalogue& cards, const Chart& chart) {
  return chart.memory ? cards.find<MemoryCard>(chart.memory) : nullptr;
}

std::vector<Reached> reachable(const Catalogue& cards, const Chart& chart,
                               const std::vector<CardId>& starts, const DoorFilter& passes) {
  std::vector<Reached> reached;
  constexpr size_t usual_fixed_rooms = 16;
  reached.reserve(chart.rooms.size() + usual_fixed_rooms);
  boost::unordered_flat_set<std::string_view, TextHash> met(reached.capacity());
  std::vector<const CardId*> venues;  // As in `reached`, but these stay where they are.
  venues.reserve(reached.capacity());
  const auto reach = [&](const CardId& venue, int depth, size_t from, size_t door) {
    met.insert(venue.text);
    venues.push_back(&venue);
    reached.push_back({venue, depth, from, door});
  };
  // One start after another, so that a depth counts from the first that reaches it.
  for (const auto& start : starts) {
    size_t next = reached.size();
    if (start && !met.contains(start.text)) reach(start, 0, 0, 0);
    for (; next < reached.size(); ++next) {
      const CardId& here = *venues[next];
      size_t door = 0;
      for_each_doorway(cards, chart, here, [&](const Doorway& each) {
        if (!each.to) {
          ++reached[next].unknown_doors;
        } else if (!met.contains(each.to.text) && (!passes || passes(here, each.door()))) {
          reach(each.to, reached[next].depth + 1, next, door);
        }
        ++door;
      });
    }
  }
  return reached;
}

std::vector<Reached> present_world(const Catalogue& cards, const Chart& chart) {
  if (const auto* memory = present_memory(cards, chart))
    return reachable(cards, chart, {memory->town});
  return reachable(cards, chart, {home_venue(cards).id, chart.birthplace});
}

std::vector<CardId> with_quarters(const Catalogue& cards, const CardId& venue) {
  const CardId& home = home_venue(cards).id;
  std::vector venues{venue};
  for (size_t next = 0; next < venues.size() && next < Chart::most_rooms; ++next) {
    for (const auto& exit : venue_card(cards, venues[next]).exits) {
      if (exit.to != home) add_once(venues, exit.to);
    }
  }
  return venues;
}

}  // namespace labyrinth
