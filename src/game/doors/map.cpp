#include "game/doors/map.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/agents/next_steps.hpp"
#include "game/doors/charms.hpp"
#include "game/doors/known_world.hpp"
#include "game/doors/naming.hpp"

namespace labyrinth {
namespace {

struct MapData {
  KnownWorld map;
};
LABYRINTH_FIELDS(MapData, map)

std::string whereabouts(const KnownWorld& world, bool in_memory) {
  const auto& here = *std::ranges::find(world.venues, world.here, &KnownVenue::id);
  std::string text = "You are here: " + here.name;
  if (!here.depth) {
    text += ", which is not in your present shuffle";
  } else if (*here.depth > 0 && world.venues.front().visited) {
    text += fmt::format(", {} from {}", counted(*here.depth, "door"), world.venues.front().name);
  }
  int unknown_doors = 0;
  for (const auto& venue : world.venues) unknown_doors += venue.depth ? venue.unknown_doors : 0;
  text += fmt::format(". Your map has {}", counted(static_cast<int>(world.venues.size()), "place"));
  return text + (in_memory ? "." : fmt::format(" and {}.", counted(unknown_doors, "unknown door")));
}

std::string gazetteer_entry(const KnownWorld& world, const KnownVenue& venue) {
  std::vector<std::string> notes;
  if (venue.id == world.here) notes.emplace_back("X, you are here");
  if (venue.landmark == Landmark::town) notes.emplace_back("town");
  if (venue.landmark == Landmark::temple) notes.emplace_back("Temple");
  if (venue.goal) notes.emplace_back("quest");
  notes.push_back(venue.depth ? fmt::format("depth {}", *venue.depth) : "not in this shuffle");
  if (venue.unknown_doors > 0 && venue.depth)
    notes.push_back(counted(venue.unknown_doors, "unknown door"));
  if (!venue.visited) notes.emplace_back(venue.line ? "not yet seen" : "shut");
  return fmt::format("{} ({})", venue.name, join(notes, ", "));
}

ReplyField gazetteer_of(const KnownWorld& world, const KnownRegion& region) {
  constexpr size_t most_listed = 24;
  std::vector<std::string> entries;
  int more = 0;
  for (const auto& venue : world.venues) {
    if (venue.region != region.id) continue;
    if (entries.size() < most_listed || venue.id == world.here) {
      entries.push_back(gazetteer_entry(world, venue));
    } else {
      ++more;
    }
  }
  if (more > 0) entries.push_back(fmt::format("and {} more", more));
  const auto unseen =
      region.unseen > 0 ? fmt::format(" {} still to find.", counted(region.unseen, "room")) : "";
  return {region.name, fmt::format("{}.{}", join(entries, "; "), unseen)};
}

/// What the agent has been told of rooms that they have yet to find.
void add_rumours(Transaction& tx, const Chart& chart, Reply& reply) {
  constexpr size_t most_rumours = 6;
  const auto& known = tx.get<Character>(chart.id).lore;
  std::vector<CardId> hints;
  const auto gather = [&](const std::string& listing) {
    for (const auto* room : tx.cards().listed<VenueCard>(listing)) {
      if (room->hint && contains(known, room->hint) && !contains(chart.visited, room->id))
        add_once(hints, room->hint);
    }
  };
  gather("tag:anywhere");
  for (const auto& roomset : chart.roomsets) gather("roomset:" + roomset.text);
  keep_last(hints, most_rumours);
  for (const auto& hint : hints) {
    if (const auto* lore = tx.cards().find<LoreCard>(hint))
      reply.say("In the margin: {}", lore->description.empty() ? lore->name : lore->description);
  }
}

void offer_journeys(Transaction& tx, const Agent& agent, const KnownWorld& world, Reply& reply) {
  if (!agent.elsewhere.empty()) return;
  // Looking at the map does not change what the first button is.
  if (const auto usual = tx.emit(Suggesting{agent}).actions; !usual.empty())
    reply.offer(usual.begin()->second);
  for (const auto& venue : world.venues) {
    if (!venue.line || (!venue.goal && venue.landmark != Landmark::town)) continue;
    // The first button may go there already, by another way.
    const std::string label = "Go to " + venue.name;
    if (std::ranges::count(reply.actions, label, &Action::label) == 0)
      reply.offer({label, *venue.line});
  }
}

Reply show_map(Transaction& tx, const Agent& agent, const ShowMap& /*args*/) {
  const auto& chart = tx.get<Chart>(agent.id);
  const MapData data{known_world(tx, agent.id)};
  const KnownWorld& world = data.map;
  Reply reply{.title = world.name,
              .text = {whereabouts(world, static_cast<bool>(chart.memory))},
              .picture = "map"};
  reply.text.back() += " To go to a place, use \"travel\" and its name.";
  if (const int alignment = alignment_of(tx, agent.id); alignment != 0)
    reply.say("The doors think you {}.", alignment > 0 ? "light" : "dark");
  if (!chart.memory) add_rumours(tx, chart, reply);
  for (const auto& region : world.regions) reply.fields.push_back(gazetteer_of(world, region));
  if (agent.alive && !hindrance(tx, agent, Effort::travel)) offer_journeys(tx, agent, world, reply);
  return reply.with(data);
}

}  // namespace

void add_map(Rulebook& rulebook) {
  rulebook.add_verb({.help = "The world as you know it, and where you are in it."}, show_map);
}

}  // namespace labyrinth
