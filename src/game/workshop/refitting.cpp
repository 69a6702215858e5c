#include "game/workshop/refitting.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "game/agents/agent.hpp"
#include "game/places/chunks.hpp"
#include "game/places/perception.hpp"
#include "game/props/prop.hpp"
#include "space/walking.hpp"

namespace labyrinth::workshop {
namespace {

std::string shape_of(const VenueCard& venue) {
  const auto plan = venue.layout ? to_json(*venue.layout) : join(venue.tags, ",");
  return to_hex(hash_of(fmt::format("{} {}", venue.door_count(), plan)), 8);
}

void pull_down(Transaction& tx, const Place& place) {
  const Voxels nothing = empty_voxels(place);
  for (const Cell chunk : nothing.chunks()) store_chunk(tx, place.id, nothing, chunk);
  tx.erase<Place>(place.id);
}

}  // namespace

void refit_venue(Transaction& tx, const Writing& writing) {
  const auto* venue = tx.cards().find<VenueCard>(writing.id);
  if (!venue || shape_of(*venue) == writing.built) return;
  tx.edit(writing).built = shape_of(*venue);
  const auto* old = tx.find<Place>(writing.id);
  if (!old || venue->personal) return;
  pull_down(tx, *old);

  const Place& place = place_of_venue(tx, *venue, writing.author);
  const Voxels voxels = load_voxels(tx, place);
  const Cell arrival = footing(voxels, place.arrival).value();
  const BitGrid sighted = in_sight(tx, place.id, arrival);
  for (const Prop* prop : lying_in(tx, place.id)) tx.edit(*prop).point = place.arrival;
  for (const Agent* agent : tx.query(Agent::by_place, place.id, {.limit = max_query_limit})) {
    tx.edit(*agent).position = arrival;
    remember(tx, agent->id, place, sighted);
    if (agent->id != tx.sender())
      tx.tell(agent->id,
              Reply{}.say("The walls shuffle their feet. This place has been rewritten."));
  }
}

}  // namespace labyrinth::workshop
