#include "game/doors/atlas.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "engine/derive.hpp"
#include "game/doors/standpoint.hpp"

namespace labyrinth {
namespace {

std::optional<Route> route_among(const std::vector<Reached>& reached, const CardId& venue) {
  const auto goal = std::ranges::find(reached, venue, &Reached::venue);
  if (goal == reached.end()) return std::nullopt;
  return route_to(reached, static_cast<size_t>(goal - reached.begin()));
}

std::vector<Reached> search_world(Transaction& tx, const AgentId& agent) {
  return present_world(tx.cards(), tx.get<Chart>(agent));
}

std::vector<Reached> search_walks(Transaction& tx, const AgentId& agent, const CardId& venue) {
  const Atlas atlas(tx, agent);
  return reachable(tx.cards(), atlas.chart(), {venue}, [&](const CardId& from, const Door& door) {
    return !contains(atlas.chart().barred, door.to) && atlas.is_open(from, door);
  });
}

}  // namespace

Route route_to(const std::vector<Reached>& reached, size_t goal) {
  Route route;
  for (size_t at = goal; at != 0; at = reached[at].from) route.push_back(reached[at].door);
  std::ranges::reverse(route);
  return route;
}

const std::vector<Reached>& Atlas::world() const {
  if (!world_) world_ = &derive<search_world>(tx_, chart_.id);
  return *world_;
}

const Reached* Atlas::find(const CardId& venue) const {
  const auto found = std::ranges::find(world(), venue, &Reached::venue);
  return found == world().end() ? nullptr : &*found;
}

double Atlas::fact(std::string_view name, std::string_view argument) const {
  const auto [known, is_new] = facts_.try_emplace({std::string(name), std::string(argument)});
  if (is_new) known->second = tx_.rulebook().read_fact(tx_, chart_.id, name, argument);
  return known->second;
}

bool Atlas::is_open(const CardId& from, const Door& door) const {
  const Formula* when = door.exit ? &door.exit->when : nullptr;
  if (door.seam) when = &door.seam->when;
  if (!when || when->empty()) return true;
  // Walking there would change the last rooms, so no route may count on such a door from afar.
  const auto asks_trail = [](const FactUse& use) {
    return use.fact == "rooms_since" || use.fact == "streak";
  };
  if (std::ranges::any_of(when->facts(), asks_trail) && from != tx_.get<Agent>(chart_.id).venue)
    return false;
  return Standpoint(*this, from).weigh(*when) != 0;
}

const std::vector<Reached>& Atlas::walks_from(const CardId& venue) const {
  auto& known = walks_[venue];
  if (!known) known = &derive<search_walks>(tx_, chart_.id, venue);
  return *known;
}

std::optional<Route> Atlas::route(const CardId& from, const CardId& to, bool stubborn) const {
  if (auto walk = route_among(walks_from(from), to); walk || !stubborn) return walk;
  const auto open = [&](const CardId& venue, const Door& door) { return is_open(venue, door); };
  return route_among(reachable(tx_.cards(), chart_, {from}, open), to);
}

std::vector<CardId> Atlas::trail_after(const std::vector<Reached>& walks, size_t goal) const {
  auto trail = chart_.trail;
  const auto walked = std::ssize(trail);
  for (size_t at = goal; at != 0; at = walks[at].from)
    trail.insert(trail.begin() + walked, walks[at].venue);
  keep_last(trail, Chart::longest_trail);
  return trail;
}

}  // namespace labyrinth
