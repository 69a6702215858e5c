#include "game/doors/doors.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/doors/appearing.hpp"
#include "game/doors/charms.hpp"
#include "game/doors/exploring.hpp"
#include "game/doors/map.hpp"
#include "game/doors/rifts.hpp"
#include "game/doors/roomsets.hpp"
#include "game/doors/shuffler.hpp"
#include "game/doors/signposts.hpp"
#include "game/doors/thresholds.hpp"
#include "game/doors/travel.hpp"

namespace labyrinth {
namespace {

void forget_the_way(Chart& chart) {
  chart = {.id = chart.id,
           .roomsets = chart.roomsets,
           .found_roomsets = chart.found_roomsets,
           .slot_finds = chart.slot_finds};
}

void start_chart(Transaction& tx, Born& born) {
  Chart& chart = tx.open<Chart>(born.agent.id);
  forget_the_way(chart);
  if (chart.roomsets.empty()) chart.roomsets = starting_roomsets(tx.cards());
  if (chart.roomsets.size() > most_slots) chart.roomsets.resize(most_slots);
  place_room(tx.cards(), chart, home_venue(tx.cards()).id);
}

void forget_doors(Transaction& tx, Died& died) {
  forget_the_way(tx.open<Chart>(died.agent.id));
}

/// A Memory lasts while the agent keeps to its rooms, their quarters, or a Memory that it touches.
void keep_to_memory(Transaction& tx, Chart& chart, const CardId& venue) {
  if (const auto* owner = memory_of(tx.cards(), venue)) {
    add_once(chart.recalled, venue);
    if (std::exchange(chart.memory, owner->id) == owner->id) return;
    tx.tell(chart.id, Reply{}.say("The light has changed. This is another Memory altogether: {}.",
                                  owner->name));
    return;
  }
  const auto world = present_world(tx.cards(), chart);
  if (!present_memory(tx.cards(), chart) || venue == home_venue(tx.cards()).id ||
      std::ranges::find(world, venue, &Reached::venue) == world.end()) {
    chart.memory = {};
  }
}

void mark_visit(Transaction& tx, Arrived& arrived) {
  Chart& chart = tx.open<Chart>(arrived.agent.id);
  const CardId& venue = arrived.venue.id;
  if (add_once(chart.visited, venue) && arrived.agent.alive)
    shift_alignment(tx, chart.id, arrived.venue.alignment);
  if (chart.trail.empty() || chart.trail.back() != venue) chart.trail.push_back(venue);
  keep_last(chart.trail, Chart::longest_trail);
  if (chart.memory) keep_to_memory(tx, chart, venue);
  if (arrived.way != Way::birth) return;
  chart.birthplace = venue;
  place_room(tx.cards(), chart, venue);
}

double visited_fact(Transaction& tx, const AgentId& agent, std::string_view venue) {
  return contains(tx.get<Chart>(agent).visited, CardId(venue));
}

double placed_fact(Transaction& tx, const AgentId& agent, std::string_view venue) {
  return tx.get<Chart>(agent).rooms.contains(CardId(venue));
}

double in_memory_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return present_memory(tx.cards(), tx.get<Chart>(agent)) != nullptr;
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
  rulebook.vocabulary.add_kind<MemoryCard>();
  rulebook.add_audit(audit_chart);
  rulebook.listen(start_chart);
  rulebook.listen(forget_doors);
  rulebook.listen(mark_visit);
  rulebook.add_fact({"visited", "venue", "Whether the agent has been there in this life."},
                    visited_fact);
  rulebook.add_fact({"placed", "venue", "Whether it is in the present shuffle."}, placed_fact);
  rulebook.add_fact({"in_memory", "", "Whether the agent is in a Memory."}, in_memory_fact);
  add_standpoint_facts(rulebook);
  add_roomset_facts(rulebook);
  add_charms(rulebook);
  add_appearing_checks(rulebook);
  add_exploring(rulebook);
  add_travel(rulebook);
  add_shuffler(rulebook);
  add_signposts(rulebook);
  add_thresholds(rulebook);
  add_rifts(rulebook);
  add_map(rulebook);
}

}  // namespace labyrinth
