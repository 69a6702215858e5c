#include "game/wilds/region.hpp"

#include "game/agents/outdoors.hpp"
#include "game/places/chunks.hpp"
#include "game/wilds/region_maker.hpp"

namespace labyrinth {
namespace {

void audit_region(Transaction& tx, const Region& region, Findings& findings) {
  const auto* place = tx.find<Place>(region.id);
  if (!place || place->size != region_size) findings.emplace_back("has no place of its size");
}

}  // namespace

const VenueCard* wilds_venue(const Catalogue& cards) {
  const auto& venues = cards.listed<VenueCard>("tag:wilds");
  return venues.empty() || cards.all<BiomeCard>().empty() ? nullptr : venues.front();
}

int present_era(Transaction& tx) {
  const auto* era = tx.find<WildsEra>(WildsEra::only);
  return era ? era->number : 0;
}

Land land_of(Transaction& tx) {
  const auto* era = tx.find<WildsEra>(WildsEra::only);
  const auto subject = fmt::format("wilds/{}/{}", present_era(tx), era ? era->seed : "");
  return {tx.cards(), tx.fixed_dice(subject).next()};
}

std::string grove_key(Point region) {
  return fmt::format("@{},{}", region.x, region.y);
}

const Grove* grove_at(Transaction& tx, Point region) {
  return tx.find<Grove>(grove_key(region));
}

PlaceId region_id(Transaction& tx, Point region) {
  if (const auto* grove = grove_at(tx, region)) return grove->place;
  return PlaceId(fmt::format("{}{}/{},{}", outdoors_prefix, present_era(tx), region.x, region.y));
}

const Region& region_at(Transaction& tx, Point region) {
  const PlaceId id = region_id(tx, region);
  if (const auto* stored = tx.find<Region>(id)) return *stored;

  const Land land = land_of(tx);
  const Site site = land.site_of(region);
  auto [palette, voxels] = make_land(land, corner_of(region));
  for (const Cell chunk : voxels.chunks()) store_chunk(tx, id, voxels, chunk);
  tx.put(Place{id, region_size, std::move(palette), site.spot.point()});
  const Region& made = tx.put(Region{id, region, present_era(tx), site});
  tx.emit(RegionMade{made});
  return made;
}

bool is_in_wilds(Transaction& tx, const Agent& agent) {
  return agent.elsewhere.empty() && is_outdoors(agent.place) && wilds_venue(tx.cards());
}

bool sender_is_in_wilds(Transaction& tx) {
  const auto* agent = tx.find<Agent>(tx.sender());
  return agent && is_in_wilds(tx, *agent);
}

Cell whereabouts(Transaction& tx, const Agent& agent) {
  return shifted(agent.position, corner_of(tx.get<Region>(agent.place).at));
}

void add_regions(Rulebook& rulebook) {
  rulebook.add_record<WildsEra>();
  rulebook.add_audit(audit_region);
}

}  // namespace labyrinth
