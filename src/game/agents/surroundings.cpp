#include "game/agents/surroundings.hpp"

#include "base/text.hpp"
#include "game/agents/nature.hpp"
#include "game/agents/outdoors.hpp"
#include "game/places/perception.hpp"
#include "game/places/scenery.hpp"

namespace labyrinth {
namespace {

struct PlaceView {
  PlaceId id;
  CardId venue;
  std::string name;
  std::string description;
  std::optional<std::string> image;
  std::optional<std::string> color;
  int width = 0;
  int height = 0;
};
LABYRINTH_FIELDS(PlaceView, id, venue, name, description, image, color, width, height)

struct AgentView : Cell {
  std::string name;
  std::string color;
  bool alive = true;
};
LABYRINTH_FIELDS_AFTER(AgentView, Cell, name, color, alive)

Value agents_in_sight(Transaction& tx, const Agent& agent, const BitGrid& lit) {
  std::map<AgentId, AgentView> shown;
  const auto show = [&](const Agent& each) {
    shown[each.id] = {each.position, name_of(tx, each.id), tx.get<Nature>(each.id).color,
                      each.alive};
  };
  show(agent);
  for (const auto* other : agents_in(tx, agent.place)) {
    if (other->elsewhere.empty() && is_awake(tx, *other) && lit.get(other->position.point()))
      show(*other);
  }
  return to_value(shown);
}

void view_surroundings(Transaction& tx, View& view) {
  const auto& agent = tx.get<Agent>(view.agent);
  if (!agent.elsewhere.empty() || tx.emit(LookingOut{agent, view}).shown) return;
  const auto& place = tx.get<Place>(agent.place);
  const Voxels voxels = load_voxels(tx, place);
  const BitGrid lit = in_sight(tx, voxels, agent.position);
  BitGrid seen = remembered(tx, agent.id, place);
  seen |= lit;

  view.channels.push_back(channel_of(place.id));
  if (view.scope == ViewScope::whole) {
    const VenueCard& venue = venue_card(tx.cards(), agent.venue);
    view.parts.set("place", to_value(PlaceView{place.id, agent.venue, venue.name, venue.description,
                                               unless_empty(venue.image), unless_empty(venue.color),
                                               place.size.x, place.size.y}));
    view.parts.set("terrain", terrain_view(tx.cards(), place, voxels, seen, lit));
  }
  view.parts.set("agents", agents_in_sight(tx, agent, lit));
  tx.emit(Surveying{agent, place, lit, seen, view});
}

void behold_venue(Transaction& tx, Beholding& beholding) {
  const auto& agent = tx.get<Agent>(beholding.agent);
  const auto& place = tx.get<Place>(agent.place);
  if (!agent.elsewhere.empty() || is_outdoors(place.id)) return;
  Voxels voxels = load_voxels(tx, place);
  BitGrid seen = remembered(tx, agent.id, place);
  seen |= in_sight(tx, voxels, agent.position);
  for (int y = 0; y < place.size.y; ++y) {
    for (int x = 0; x < place.size.x; ++x) {
      for (int z = 0; z < place.size.z && !seen.get({x, y}); ++z) voxels.set({x, y, z}, 0);
    }
  }
  beholding.scenery = {place.id.text, {}, place.palette, std::move(voxels)};
}

}  // namespace

void add_surroundings(Rulebook& rulebook) {
  rulebook.listen(view_surroundings);
  rulebook.listen(behold_venue);
}

}  // namespace labyrinth
