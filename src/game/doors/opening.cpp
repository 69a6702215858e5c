#include "game/doors/opening.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

void join_doors(const Catalogue& cards, Chart& chart, const DoorEnd& near, const DoorEnd& far) {
  place_room(cards, chart, near.venue).at(near.door) = far;
  place_room(cards, chart, far.venue).at(far.door) = near;
}

const VenueCard* draw_venue(Transaction& tx, const AgentId& agent,
                            const std::vector<const VenueCard*>& candidates) {
  Dice& dice = tx.dice(agent);
  const double roll = dice.percent();
  std::vector<double> weights(candidates.size());
  std::ranges::transform(candidates, weights.begin(), [&](const VenueCard* venue) {
    return venue->discovery > roll ? tx.weigh(venue->weight, agent) : 0;
  });
  const auto drawn = dice.weighted(weights);
  return drawn ? candidates[*drawn] : nullptr;
}

}  // namespace

Prospects::Prospects(Transaction& tx, const Chart& chart)
    : tx_(tx), chart_(chart), world_(known_world(tx.cards(), chart)) {
  for (const auto& roomset : chart.roomsets) {
    for (const auto* venue : tx.cards().listed<VenueCard>("roomset:" + roomset.text)) {
      if (!chart.rooms.contains(venue->id)) unplaced_.push_back(venue);
    }
  }
}

std::vector<const VenueCard*> Prospects::candidates(const CardId& venue) const {
  const VenueCard& here = venue_card(tx_.cards(), venue);
  // A room reached by other means is no part of this shuffle, and its doors stay shut.
  const bool connected = is_connected(venue);
  if ((here.roomset && !connected) || chart_.rooms.size() >= Chart::most_rooms) return {};

  auto found = connected ? unplaced_ : std::vector<const VenueCard*>{};
  std::set<const VenueCard*> by_channel;
  for (const auto& name : {here.id.text, here.name, tx_.command().channel}) {
    if (name.empty()) continue;
    for (const auto* card : tx_.cards().listed<VenueCard>("channel:" + slug(name))) {
      const bool counted = connected && contains(chart_.roomsets, card->roomset);
      if (!counted && !chart_.rooms.contains(card->id) && by_channel.insert(card).second)
        found.push_back(card);
    }
  }
  std::erase_if(found, [&](const VenueCard* card) {
    return card == &here || !tx_.holds(card->when, chart_.id) ||
           tx_.weigh(card->weight, chart_.id) <= 0;
  });
  return found;
}

bool Prospects::is_connected(const CardId& venue) const {
  return std::ranges::find(world_, venue, &Reached::venue) != world_.end();
}

std::vector<DoorEnd> Prospects::unknown_doors() const {
  std::vector<DoorEnd> ends;
  for (const auto& reached : world_) {
    for (const auto& door : doors_of(tx_.cards(), chart_, reached.venue)) {
      if (!door.to) ends.push_back(*door.own_end);
    }
  }
  return ends;
}

std::vector<DoorEnd> Prospects::joinable(const CardId& venue) const {
  constexpr size_t two_to_join_and_one_to_remain = 3;
  if (!is_connected(venue) || short_of_doors(two_to_join_and_one_to_remain)) return {};
  auto ends = unknown_doors();
  std::erase_if(ends, [&](const DoorEnd& end) {
    return end.venue == venue || !candidates(end.venue).empty();
  });
  return ends;
}

bool Prospects::short_of_doors(size_t wanted) const {
  return !unplaced_.empty() && unknown_doors().size() < wanted;
}

Opened open_door(Transaction& tx, Chart& chart, const DoorEnd& door) {
  const Prospects prospects(tx, chart);
  const auto candidates = prospects.candidates(door.venue);
  if (candidates.empty()) {
    const auto others = prospects.joinable(door.venue);
    if (others.empty()) return Opened::shut;
    join_doors(tx.cards(), chart, door, tx.dice(chart.id).pick(others));
    return Opened::fixed;
  }
  const VenueCard* drawn = draw_venue(tx, chart.id, candidates);
  if (!drawn) return Opened::led_astray;
  join_doors(tx.cards(), chart, door, {drawn->id, 0});
  // A dead end behind the last door would cut off the rest, so it is given a way on.
  if (Prospects(tx, chart).short_of_doors(1)) chart.rooms[drawn->id].emplace_back();
  return Opened::fixed;
}

}  // namespace labyrinth
