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

const VenueCard* draw_venue(Dice& dice, const std::vector<Candidate>& candidates) {
  const double roll = dice.percent();
  std::vector<double> weights(candidates.size());
  std::ranges::transform(candidates, weights.begin(), [&](const Candidate& each) {
    return each.venue->discovery > roll ? each.weight : 0;
  });
  const auto drawn = dice.weighted(weights);
  return drawn ? candidates[*drawn].venue : nullptr;
}

}  // namespace

Prospects::Prospects(Transaction& tx, const Chart& chart) : tx_(tx), chart_(chart) {
  for (const auto& reached : from_home(tx.cards(), chart)) depths_[reached.venue] = reached.depth;
  for (const auto& roomset : chart.roomsets) {
    for (const auto* venue : tx.cards().listed<VenueCard>("roomset:" + roomset.text)) {
      if (!chart.rooms.contains(venue->id)) unplaced_.push_back(venue);
    }
  }
}

// A venue whose doors were opened after a teleport is an island, which the known world may yet
// join.
bool Prospects::is_unplaced(const VenueCard& venue, bool from_known_world) const {
  const auto room = chart_.rooms.find(venue.id);
  if (room == chart_.rooms.end()) return true;
  return from_known_world && !depths_.contains(venue.id) && contains(room->second, DoorEnd{});
}

std::vector<Candidate> Prospects::candidates(const CardId& venue) const {
  const VenueCard& here = venue_card(tx_.cards(), venue);
  // A room reached by other means is no part of this shuffle, and its doors stay shut.
  const bool connected = depths_.contains(venue);
  if ((here.roomset && !connected) || chart_.rooms.size() >= Chart::most_rooms) return {};

  auto cards = connected ? unplaced_ : std::vector<const VenueCard*>{};
  std::set<const VenueCard*> by_channel;
  for (const auto& name : {here.id.text, here.name, tx_.command().channel}) {
    if (name.empty()) continue;
    for (const auto* card : tx_.cards().listed<VenueCard>("channel:" + slug(name))) {
      const bool counted = connected && contains(chart_.roomsets, card->roomset);
      if (!counted && is_unplaced(*card, connected) && by_channel.insert(card).second)
        cards.push_back(card);
    }
  }
  const std::array at_door{
      GivenFact{"depth", connected ? static_cast<double>(depths_.at(venue)) : 0}};
  std::vector<Candidate> found;
  for (const auto* card : cards) {
    if (card == &here || !tx_.holds(card->when, chart_.id, at_door)) continue;
    if (const double weight = tx_.weigh(card->weight, chart_.id, at_door); weight > 0)
      found.push_back({card, weight});
  }
  return found;
}

std::vector<DoorEnd> Prospects::unknown_doors(const CardId& from) const {
  std::vector<DoorEnd> ends;
  for (const auto& reached : reachable(tx_.cards(), chart_, {from})) {
    for (const auto& door : doors_of(tx_.cards(), chart_, reached.venue)) {
      if (!door.to) ends.push_back(*door.own_end);
    }
  }
  return ends;
}

std::vector<DoorEnd> Prospects::joinable(const CardId& venue) const {
  constexpr size_t two_to_join_and_one_to_remain = 3;
  if (!depths_.contains(venue) || short_of_doors(venue, two_to_join_and_one_to_remain)) return {};
  auto ends = unknown_doors(venue);
  std::erase_if(ends, [&](const DoorEnd& end) {
    return end.venue == venue || !candidates(end.venue).empty();
  });
  return ends;
}

bool Prospects::short_of_doors(const CardId& from, size_t wanted) const {
  return !unplaced_.empty() && unknown_doors(from).size() < wanted;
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
  const VenueCard* drawn = draw_venue(tx.dice(chart.id), candidates);
  if (!drawn) return Opened::led_astray;
  auto& far_ends = place_room(tx.cards(), chart, drawn->id);
  const auto way_back =
      static_cast<size_t>(std::ranges::find(far_ends, DoorEnd{}) - far_ends.begin());
  join_doors(tx.cards(), chart, door, {drawn->id, way_back});
  // A dead end behind the last door would cut off the rest, so it is given a way on.
  if (Prospects(tx, chart).short_of_doors(drawn->id, 1)) far_ends.emplace_back();
  return Opened::fixed;
}

}  // namespace labyrinth
