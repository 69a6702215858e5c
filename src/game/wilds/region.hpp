#pragma once

#include "game/agents/agent.hpp"
#include "game/wilds/land.hpp"

namespace labyrinth {

/// Which Wilds these are. Raising `number` leaves every region but the groves behind, to be made
/// afresh from `seed`; `Region::by_era` then lists those to clear away.
struct WildsEra {
  static constexpr std::string_view kind = "wilds_era";
  static constexpr std::string_view only = "now";

  std::string id;
  int number = 0;
  std::string seed;
};
LABYRINTH_FIELDS(WildsEra, id, number, seed)

/// What the Wilds know of a place that is one of their regions.
struct Region {
  static constexpr std::string_view kind = "region";
  static constexpr Index<Region> by_era{"region.era"};

  PlaceId id;
  Point at;
  int era = 0;
  Site site;
  std::map<AgentId, int> placed;  ///< How many blocks each of its chief builders has standing.
  uint64_t edits = 0;

  void list_in(Listings& listings) const { listings.add(by_era, std::to_string(era)); }
  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Region, id, at, era, site, placed, edits)

/// A claimed region. It is keyed by where it is and names its place, so it outlasts the era.
struct Grove {
  static constexpr std::string_view kind = "grove";

  std::string id;
  PlaceId place;
  AgentId owner;
  std::vector<AgentId> guests;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(place)); }
};
LABYRINTH_FIELDS(Grove, id, place, owner, guests)

/// A region has been stored for the first time.
struct RegionMade {
  const Region& region;
};

/// The venue that agents are in while in the Wilds. Null in a world that has none.
const VenueCard* wilds_venue(const Catalogue& cards);

int present_era(Transaction& tx);

/// Only where there is a `wilds_venue`.
Land land_of(Transaction& tx);

std::string grove_key(Point region);
const Grove* grove_at(Transaction& tx, Point region);
PlaceId region_id(Transaction& tx, Point region);

/// Made and stored if need be.
const Region& region_at(Transaction& tx, Point region);

/// Whether the agent is in a region, and not away on something else.
bool is_in_wilds(Transaction& tx, const Agent& agent);
bool sender_is_in_wilds(Transaction& tx);

/// The agent's cell, counted from the corner of the trailhead's region.
Cell whereabouts(Transaction& tx, const Agent& agent);

void add_regions(Rulebook& rulebook);

}  // namespace labyrinth
