#include "game/agents/surroundings.hpp"

#include "base/text.hpp"
#include "engine/derive.hpp"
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

SharedJson write_agent(Transaction& tx, const AgentId& id) {
  const auto& agent = tx.get<Agent>(id);
  return share_json(
      AgentView{agent.position, name_of(tx, id), tx.get<Nature>(id).color, agent.alive});
}

/// Someone in a place, as everyone there would see them.
struct Bystander {
  const Agent* agent;
  SharedJson json;
};

std::vector<Bystander> list_bystanders(Transaction& tx, const PlaceId& place) {
  std::vector<Bystander> bystanders;
  for (const auto* agent : agents_in(tx, place)) {
    if (agent->elsewhere.empty()) bystanders.push_back({agent, derive<write_agent>(tx, agent->id)});
  }
  return bystanders;
}

SharedJson agents_in_sight(Transaction& tx, const Agent& viewer, const BitGrid& lit) {
  const auto& bystanders = derive<list_bystanders>(tx, viewer.place);
  std::string shown = "{}";
  add_member(shown, viewer.id, *derive<write_agent>(tx, viewer.id));
  for (const auto& [agent, json] : bystanders) {
    if (agent != &viewer && is_awake(tx, *agent) && lit.get(agent->position.point()))
      add_member(shown, agent->id, *json);
  }
  return share_text(std::move(shown));
}

SharedJson write_place(Transaction& tx, const PlaceId& id, const CardId& venue_id) {
  const VenueCard& venue = venue_card(tx.cards(), venue_id);
  const Cell size = tx.get<Place>(id).size;
  return share_json(PlaceView{id, venue_id, venue.name, venue.description,
                              unless_empty(venue.image), unless_empty(venue.color), size.x,
                              size.y});
}

void view_surroundings(Transaction& tx, View& view) {
  const auto& agent = tx.get<Agent>(view.agent);
  if (!agent.elsewhere.empty() || tx.emit(LookingOut{agent, view}).shown) return;
  const auto& place = tx.get<Place>(agent.place);
  const BitGrid& lit = in_sight(tx, place.id, agent.position);
  BitGrid seen = remembered(tx, agent.id, place);
  seen |= lit;

  view.channels.push_back(channel_of(place.id));
  if (view.scope == ViewScope::whole) {
    view.parts.share("place", derive<write_place>(tx, place.id, agent.venue));
    view.parts.share("terrain", terrain_view(tx, place.id, seen, agent.position));
  }
  view.parts.share("agents", agents_in_sight(tx, agent, lit));
  tx.emit(Surveying{agent, place, lit, seen, view});
}

void behold_venue(Transaction& tx, Beholding& beholding) {
  const auto& agent = tx.get<Agent>(beholding.agent);
  const auto& place = tx.get<Place>(agent.place);
  if (!agent.elsewhere.empty() || is_outdoors(place.id)) return;
  Voxels voxels = load_voxels(tx, place);
  BitGrid seen = remembered(tx, agent.id, place);
  seen |= in_sight(tx, place.id, agent.position);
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
