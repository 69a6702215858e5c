#include "game/doors/opening.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/doors/charms.hpp"

namespace labyrinth {
namespace {

const VenueCard* draw_venue(Dice& dice, const std::vector<Candidate>& candidates) {
  double players = 0;
  double others = 0;
  for (const auto& [venue, weight] : candidates) {
    if (venue->discovery > 0) (venue->is_trusted() ? others : players) += weight;
  }
  const bool among_players = is_players_turn(dice, players, others);
  const double roll = dice.percent();
  std::vector<double> weights(candidates.size());
  std::ranges::transform(candidates, weights.begin(), [&](const Candidate& each) {
    return each.venue->discovery > roll && each.venue->is_trusted() != among_players ? each.weight
                                                                                     : 0;
  });
  const auto drawn = dice.weighted(weights);
  return drawn ? candidates[*drawn].venue : nullptr;
}

}  // namespace

bool is_dealt(const VenueCard& venue) {
  return venue.roomset || venue.has_tag("anywhere");
}

Prospects::Prospects(const Atlas& atlas, std::string_view chat_channel)
    : atlas_(atlas), cards_(atlas.tx().cards()), chat_channel_(chat_channel) {
  const Chart& chart = atlas.chart();
  for (const auto& roomset : chart.roomsets)
    pack_.push_back(&cards_.listed<VenueCard>("roomset:" + roomset.text));
  for (const auto* venue : cards_.listed<VenueCard>("tag:anywhere")) {
    if (!contains(chart.roomsets, venue->roomset)) wanderers_.push_back(venue);
  }
  pack_.push_back(&wanderers_);
  for (const auto& [venue, ends] : chart.rooms) placed_.push_back(cards_.find<VenueCard>(venue));
  std::ranges::sort(placed_);
}

bool Prospects::is_placed(const VenueCard* venue) const {
  return std::ranges::binary_search(placed_, venue);
}

std::vector<const VenueCard*> Prospects::by_channel(const VenueCard& here, bool connected) const {
  const Chart& chart = atlas_.chart();
  // A venue whose doors were opened after a teleport is an island, which the known world may yet
  // join.
  const auto is_island = [&](const CardId& venue) {
    return connected && !atlas_.find(venue) && contains(chart.rooms.at(venue), DoorEnd{});
  };
  std::vector<const VenueCard*> venues;
  std::vector<std::string> asked;
  for (const auto& name : {here.id.text, here.name, chat_channel_}) {
    const std::string listing = "channel:" + slug(name);
    if (name.empty() || contains(asked, listing)) continue;
    for (const auto* card : cards_.listed<VenueCard>(listing)) {
      const bool in_pack = contains(chart.roomsets, card->roomset) || card->has_tag("anywhere");
      if ((connected && in_pack) || (is_placed(card) && !is_island(card->id))) continue;
      const auto is_listed = [&](const auto& key) { return contains(card->listings(), key); };
      if (std::ranges::none_of(asked, is_listed)) venues.push_back(card);
    }
    asked.push_back(listing);
  }
  return venues;
}

template <class Visit>
bool Prospects::any_candidate(Standpoint& standpoint, Visit visit) const {
  const VenueCard& here = venue_card(cards_, standpoint.here());
  // A room reached by other means is no part of this shuffle, and its doors stay shut.
  const bool connected = atlas_.find(standpoint.here()) != nullptr;
  if ((is_dealt(here) && !connected) || atlas_.chart().rooms.size() >= Chart::most_rooms)
    return false;

  // Late in a life no room gets so far as to be weighed, and charms are dear to look up.
  std::optional<DoorBias> bias;
  const auto consider = [&](const VenueCard* card) {
    if (card == &here || standpoint.weigh(card->when, card) == 0) return false;
    if (!is_welcome(atlas_.tx(), atlas_.chart().id, *card)) return false;
    if (!bias) bias.emplace(cards_, standpoint);
    const double weight = standpoint.weigh(card->weight, card) * bias->of(*card);
    return weight > 0 && visit(Candidate{card, weight});
  };
  for (const auto* rooms : connected ? pack_ : decltype(pack_){}) {
    for (const auto* card : *rooms) {
      if (!is_placed(card) && consider(card)) return true;
    }
  }
  return std::ranges::any_of(by_channel(here, connected), consider);
}

std::vector<Candidate> Prospects::candidates(Standpoint standpoint) const {
  std::vector<Candidate> found;
  any_candidate(standpoint, [&](const Candidate& each) {
    found.push_back(each);
    return false;
  });
  return found;
}

bool Prospects::promises(Standpoint standpoint) const {
  return any_candidate(standpoint, [](const Candidate& each) { return each.venue->discovery > 0; });
}

std::vector<DoorEnd> Prospects::joinable(const CardId& venue) const {
  constexpr int two_to_join_and_one_to_remain = 3;
  if (!atlas_.find(venue) || short_of_doors(venue, two_to_join_and_one_to_remain)) return {};
  std::vector<DoorEnd> ends;
  for (const auto& reached : atlas_.walks_from(venue)) {
    if (reached.venue == venue || reached.unknown_doors == 0) continue;
    if (!candidates({atlas_, reached.venue}).empty()) continue;
    for (const auto& door : doors_of(cards_, atlas_.chart(), reached.venue)) {
      if (!door.to) ends.push_back(*door.own_end);
    }
  }
  return ends;
}

bool Prospects::short_of_doors(const CardId& from, int wanted) const {
  const auto has_unplaced = [&](const auto* rooms) {
    return !std::ranges::all_of(*rooms, [&](const auto* room) { return is_placed(room); });
  };
  if (std::ranges::none_of(pack_, has_unplaced)) return false;
  for (const auto& reached : atlas_.walks_from(from)) wanted -= reached.unknown_doors;
  return wanted > 0;
}

Opened open_door(Transaction& tx, const Chart& chart, const DoorEnd& door) {
  const Atlas atlas(tx, chart.id);
  const Prospects prospects(atlas);
  const auto candidates = prospects.candidates({atlas, door.venue});
  if (candidates.empty()) {
    const auto others = prospects.joinable(door.venue);
    if (others.empty()) return Opened::shut;
    join_doors(tx.cards(), tx.edit(chart), door, tx.dice(chart.id).pick(others));
    return Opened::fixed;
  }
  const VenueCard* drawn = draw_venue(tx.dice(chart.id), candidates);
  if (!drawn) return Opened::led_astray;
  Chart& edited = tx.edit(chart);
  const auto& far_ends = place_room(tx.cards(), edited, drawn->id);
  const auto way_back =
      static_cast<size_t>(std::ranges::find(far_ends, DoorEnd{}) - far_ends.begin());
  join_doors(tx.cards(), edited, door, {drawn->id, way_back});
  // A dead end behind the last door would cut off the rest.
  if (!contains(far_ends, DoorEnd{})) keep_a_door(tx, edited, drawn->id);
  return Opened::fixed;
}

void keep_a_door(Transaction& tx, Chart& chart, const CardId& venue) {
  const Atlas atlas(tx, chart.id);
  if (chart.memory || !atlas.find(venue) || !Prospects(atlas).short_of_doors(venue, 1)) return;
  const auto& walks = atlas.walks_from(venue);
  const auto roomy = std::ranges::find_if(walks, [&](const Reached& each) {
    return doors_of(tx.cards(), chart, each.venue).size() < VenueCard::most_doors;
  });
  place_room(tx.cards(), chart, roomy == walks.end() ? venue : roomy->venue).emplace_back();
}

}  // namespace labyrinth
