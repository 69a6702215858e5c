#include "game/wilds/wanderer.hpp"

#include "base/lists.hpp"
#include "game/agents/outdoors.hpp"
#include "game/props/inventory.hpp"
#include "game/props/words.hpp"
#include "game/wilds/build_card.hpp"
#include "game/wilds/settlement.hpp"
#include "game/wilds/tract.hpp"
#include "game/wilds/wildlife.hpp"

namespace labyrinth {
namespace {

std::string visit_key(const AgentId& agent, const PlaceId& region) {
  return fmt::format("{}/{}", region.text, agent.text);
}

/// Only the first of each kind of landmark has anything to give.
Reply search_landmark(Transaction& tx, const Agent& agent, const CardId& landmark) {
  const auto* build = tx.cards().find<BuildCard>(landmark);
  if (!build || !add_once(tx.open<Wanderer>(agent.id).landmarks, landmark)) return {};
  const auto* card = tx.cards().find<PropCard>(build->prop);
  if (!card) return {};
  const auto prop = issue_prop(tx, agent, *card);
  if (!prop) return {};
  return present_find(tx, agent, **prop,
                      build->found.empty() ? "You find " + a(*card) + "." : build->found);
}

}  // namespace

bool has_visited(Transaction& tx, const AgentId& agent, Point region) {
  return tx.find<SiteVisit>(visit_key(agent, region_id(tx, region))) != nullptr;
}

void prepare_window(Transaction& tx, Point point) {
  for (const Point region : regions_under(window_origin(point))) {
    if (const auto* settlement = tx.find<Settlement>(region_at(tx, region).id))
      catch_up_buildings(tx, *settlement);
  }
}

void move_outdoors(Transaction& tx, Agent& agent, Cell cell) {
  prepare_window(tx, cell.point());
  const Point region = region_of(cell.point());
  const auto& place = tx.get<Place>(region_id(tx, region));
  constexpr int side = Voxels::chunk_side;
  const Point origin{floor_divide(cell.x, side) * side, floor_divide(cell.y, side) * side};
  const Tract near = load_tract(tx, origin, {side, side});
  const Cell feet = nearest_footing(near.voxels, relative_to(origin, cell)).value();
  set_down(tx, agent, place.id, shifted(feet, origin - corner_of(region)));
  stock_wildlife(tx, agent);
}

bool is_at_site(const Agent& agent, const Site& site) {
  const int near = site.kind == SiteKind::settlement ? 20 : 10;
  const Point point = agent.position.point();
  // The spot itself always counts, so that `explore` moves on from a cave that has been filled in.
  return point == site.spot.point() || (distance(point, site.centre.point()) <= near &&
                                        std::abs(agent.position.z - site.spot.z) < cave_depth / 2);
}

std::optional<Reply> discover_site(Transaction& tx, Agent& agent) {
  const auto& region = tx.get<Region>(agent.place);
  if (!is_at_site(agent, region.site) || has_visited(tx, agent.id, region.at)) return std::nullopt;
  tx.put(SiteVisit{visit_key(agent.id, region.id)});
  if (const auto* settlement = tx.find<Settlement>(region.id)) {
    auto& known = tx.open<Wanderer>(agent.id).settlements;
    known.push_back({settlement->name, region.at});
    keep_last(known, Wanderer::most_settlements);
  }
  tx.emit(SiteFound{agent, region});
  return search_landmark(tx, agent, region.site.build);
}

}  // namespace labyrinth
