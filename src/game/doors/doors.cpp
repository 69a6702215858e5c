#include "game/doors/doors.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/doors/signposts.hpp"
#include "game/doors/travel.hpp"

namespace labyrinth {
namespace {

/// Those marked `starter` or, in a world with none, the first that its venues name.
std::vector<CardId> starting_roomsets(const Catalogue& cards) {
  constexpr size_t starting_slots = 3;
  std::vector<CardId> roomsets;
  for (const auto* roomset : cards.all<RoomsetCard>()) {
    if (roomset->starter) roomsets.push_back(roomset->id);
  }
  if (!roomsets.empty()) return roomsets;
  for (const auto* venue : cards.all<VenueCard>()) {
    if (venue->roomset && add_once(roomsets, venue->roomset) && roomsets.size() == starting_slots)
      break;
  }
  return roomsets;
}

void start_chart(Transaction& tx, Born& born) {
  Chart& chart = tx.put(Chart{.id = born.agent.id, .roomsets = starting_roomsets(tx.cards())});
  place_room(tx.cards(), chart, home_venue(tx.cards()).id);
}

void forget_doors(Transaction& tx, Died& died) {
  tx.put(Chart{.id = died.agent.id});
}

void mark_visit(Transaction& tx, Arrived& arrived) {
  const auto& chart = tx.get<Chart>(arrived.agent.id);
  if (!contains(chart.visited, arrived.venue.id))
    tx.edit(chart).visited.push_back(arrived.venue.id);
  if (arrived.way != Way::birth) return;
  tx.edit(chart).birthplace = arrived.venue.id;
  place_room(tx.cards(), tx.edit(chart), arrived.venue.id);
}

double depth_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  const auto world = from_home(tx.cards(), tx.get<Chart>(agent));
  const auto here = std::ranges::find(world, tx.get<Agent>(agent).venue, &Reached::venue);
  return here == world.end() ? 0 : here->depth;
}

double visited_fact(Transaction& tx, const AgentId& agent, std::string_view venue) {
  return contains(tx.get<Chart>(agent).visited, CardId(venue));
}

double plugged_fact(Transaction& tx, const AgentId& agent, std::string_view roomset) {
  return contains(tx.get<Chart>(agent).roomsets, CardId(roomset));
}

void audit_chart(Transaction& /*tx*/, const Chart& chart, Findings& findings) {
  for (const auto& [venue, ends] : chart.rooms) {
    for (size_t door = 0; door < ends.size(); ++door) {
      if (!ends[door].venue) continue;
      const auto far = chart.rooms.find(ends[door].venue);
      if (far == chart.rooms.end() || ends[door].door >= far->second.size() ||
          far->second[ends[door].door] != DoorEnd{venue, door}) {
        findings.push_back(fmt::format("a door of {} does not lead back", venue.text));
      }
    }
  }
}

}  // namespace

void add_doors(Rulebook& rulebook) {
  rulebook.add_audit(audit_chart);
  rulebook.listen(start_chart);
  rulebook.listen(forget_doors);
  rulebook.listen(mark_visit);
  rulebook.add_fact(
      {"depth", "", "The fewest doors from Home to the agent, or to the door being opened."},
      depth_fact);
  rulebook.add_fact({"visited", "venue", "Whether the agent has been there in this life."},
                    visited_fact);
  rulebook.add_fact({"plugged", "roomset", "Whether the roomset is plugged in."}, plugged_fact);
  add_travel(rulebook);
  add_signposts(rulebook);
}

}  // namespace labyrinth
