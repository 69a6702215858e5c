#include "game/towns/wayfinding.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/doors/exploring.hpp"
#include "game/doors/opening.hpp"
#include "game/doors/roomsets.hpp"
#include "game/doors/shuffler.hpp"
#include "game/doors/travel.hpp"
#include "game/props/handling.hpp"
#include "game/props/words.hpp"
#include "game/towns/errands.hpp"
#include "game/towns/memories.hpp"

namespace labyrinth {
namespace {

bool is_home(const Atlas& atlas, const Agent& agent) {
  return agent.venue == home_venue(atlas.tx().cards()).id;
}

/// A warp to the goal, or to a town from which open exits lead to it.
std::optional<Waymark> warp_towards(const Atlas& atlas, const Agent& agent, const CardId& goal) {
  const Catalogue& cards = atlas.tx().cards();
  const auto open_exit = [&](const CardId& from, const Door& door) {
    return door.exit && !contains(atlas.chart().barred, door.to) && atlas.is_open(from, door);
  };
  for (const auto& place : warps_of(atlas.tx(), agent.id)) {
    const auto near = reachable(cards, atlas.chart(), {place.id}, open_exit);
    if (place.id == agent.venue || std::ranges::find(near, goal, &Reached::venue) == near.end())
      continue;
    return Waymark{action("Warp to " + venue_card(cards, place.id).name, Warp{place.id.text})};
  }
  return std::nullopt;
}

std::optional<Waymark> key_towards(const Atlas& atlas, const Agent& agent, const CardId& goal) {
  const Catalogue& cards = atlas.tx().cards();
  if (atlas.chart().memory) return std::nullopt;
  for (const auto* memory : memories_in_hand(atlas.tx(), agent.id)) {
    const auto open = [&](const CardId& from, const Door& door) {
      return atlas.is_open(from, door);
    };
    const auto rooms = reachable(cards, Chart{.memory = memory->id}, {memory->town}, open);
    if (std::ranges::find(rooms, goal, &Reached::venue) != rooms.end())
      return way_into(atlas, agent, *memory);
  }
  return std::nullopt;
}

std::optional<Waymark> direct_way(const Atlas& atlas, const Agent& agent, const CardId& goal) {
  const Catalogue& cards = atlas.tx().cards();
  const std::string& name = venue_card(cards, goal).name;
  if (atlas.route(agent.venue, goal)) return Waymark{action("Go to " + name, Travel{goal.text})};
  if (auto warp = warp_towards(atlas, agent, goal)) return warp;
  if (!atlas.chart().memory && atlas.route(home_venue(cards).id, goal))
    return Waymark{action("Go Home, on the way to " + name, GoHome{})};
  return std::nullopt;
}

bool has_quest_in(const Atlas& atlas, const CardId& roomset) {
  return std::ranges::any_of(open_quests(atlas.tx(), atlas.chart().id), [&](const auto& quest) {
    return venue_card(atlas.tx().cards(), quest.stage->venue).roomset == roomset;
  });
}

std::optional<Waymark> way_to_deal(const Atlas& atlas, const Agent& agent, const VenueCard& room) {
  const Catalogue& cards = atlas.tx().cards();
  if (room.roomset && !contains(atlas.chart().roomsets, room.roomset)) {
    const auto found = found_roomsets(cards, atlas.chart());
    if (std::ranges::find(found, room.roomset, &Nameable::id) == found.end()) return std::nullopt;
    // Unless it would unplug the rooms of another quest, which would then ask for them back.
    const auto& plugged = atlas.chart().roomsets;
    const bool is_sure =
        std::ssize(plugged) < slots_of(cards, atlas.chart()) ||
        !std::ranges::all_of(plugged, std::bind_front(has_quest_in, std::cref(atlas)));
    return Waymark{way_to_plug(atlas, agent, room.roomset), is_sure};
  }
  if (!is_dealt(room) || !route_to_novelty(atlas, agent.venue).empty()) return std::nullopt;
  if (!route_to_novelty(atlas, home_venue(cards).id).empty())
    return Waymark{action("Go Home, and explore from there", GoHome{}), false};
  return Waymark{way_to_shuffle(atlas, agent), false};
}

}  // namespace

std::optional<Waymark> way_towards(const Atlas& atlas, const Agent& agent, const CardId& goal) {
  if (goal == agent.venue) return std::nullopt;
  if (auto way = direct_way(atlas, agent, goal)) return way;
  if (atlas.chart().memory)
    return Waymark{action("Leave the Memory, and go Home", GoHome{}), false};
  const VenueCard& room = venue_card(atlas.tx().cards(), goal);
  return is_dealt(room) ? way_to_deal(atlas, agent, room) : key_towards(atlas, agent, goal);
}

std::optional<Waymark> way_into(const Atlas& atlas, const Agent& agent, const MemoryCard& memory) {
  const Catalogue& cards = atlas.tx().cards();
  if (agent.venue == memory.town)
    return Waymark{action("Use " + the(prop_card(cards, memory.key)), Use{memory.key.text})};
  if (auto way = direct_way(atlas, agent, memory.town)) return way;
  return way_to_deal(atlas, agent, venue_card(cards, memory.town));
}

Action way_to_plug(const Atlas& atlas, const Agent& agent, const CardId& roomset) {
  const Catalogue& cards = atlas.tx().cards();
  const auto& plugged = atlas.chart().roomsets;
  const std::string name = roomset_name(cards, roomset);
  if (!is_home(atlas, agent)) return action("Go Home, to plug in " + name, GoHome{});
  if (std::ssize(plugged) < slots_of(cards, atlas.chart()))
    return action("Plug in " + name, Plug{roomset.text});
  const CardId& spare = *std::ranges::min_element(plugged, {}, [&](const CardId& each) {
    return std::pair(has_quest_in(atlas, each), !is_played_out(atlas, each));
  });
  return action(fmt::format("Unplug {}, to make room for {}", roomset_name(cards, spare), name),
                Unplug{spare.text});
}

Action way_to_shuffle(const Atlas& atlas, const Agent& agent) {
  return is_home(atlas, agent) ? action("Shuffle, and deal the rooms afresh", Shuffle{})
                               : action("Go Home, to shuffle", GoHome{});
}

bool is_played_out(const Atlas& atlas, const CardId& roomset) {
  const Catalogue& cards = atlas.tx().cards();
  const auto is_unfound = [&](const VenueCard* town) {
    return town->roomset == roomset && !contains(atlas.chart().visited, town->id);
  };
  return rooms_seen(cards, atlas.chart(), roomset).unseen == 0 &&
         std::ranges::none_of(cards.listed<VenueCard>("tag:town"), is_unfound) &&
         !has_quest_in(atlas, roomset);
}

}  // namespace labyrinth
