#include "game/wilds/roaming.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/breath.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/outdoors.hpp"
#include "game/doors/exploring.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/folk.hpp"
#include "game/wilds/tract.hpp"
#include "game/wilds/wanderer.hpp"
#include "game/wilds/wildlife.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

struct RoamData {
  std::vector<Cell> path;
  Cell position;
};
LABYRINTH_FIELDS(RoamData, path, position)

/// From the corner of the region that the agent has come to, as in any other place.
RoamData as_walked(Transaction& tx, const Agent& agent, Point origin, std::vector<Cell> path) {
  for (Cell& cell : path) cell = shifted(cell, origin - corner_of(tx.get<Region>(agent.place).at));
  return {std::move(path), agent.position};
}

/// `path` counts from `origin`. Whoever stands at its end is met, and not walked into.
Reply roam_along(Transaction& tx, Agent& agent, Point origin, std::vector<Cell> path) {
  const PlaceId left = agent.place;
  std::optional<Reply> met;
  if (path.size() > 1) move_outdoors(tx, agent, shifted(path[path.size() - 2], origin));
  if (!path.empty()) {
    const Point last = origin + path.back().point() - corner_of(tx.get<Region>(agent.place).at);
    met = greet_villager_at(tx, agent, last);
    if (!met) met = tx.emit(Bumping{agent, last}).answer;
    if (met && (!met->ok || !is_in_wilds(tx, agent))) return std::move(*met);
    if (met) path.pop_back();
    if (!met) move_outdoors(tx, agent, shifted(path.back(), origin));
  }
  if (agent.place != left) lead_pursuers_over(tx, agent, left);
  Reply reply = met.value_or(Reply{});
  if (auto found = discover_site(tx, agent))
    reply.then(describe_venue(tx, agent)).then(std::move(*found));
  return reply.with(as_walked(tx, agent, origin, path));
}

Reply step_outdoors(Transaction& tx, const Step& args) {
  Agent& agent = tx.open<Agent>(tx.sender());
  const auto direction = parse_direction(args.direction);
  if (!direction)
    return refuse("bad_arguments", "\"{}\" is not a direction. Try n, ne, e, se, s, sw, w or nw.",
                  args.direction);
  constexpr int side = Voxels::chunk_side;
  const Cell here = whereabouts(tx, agent);
  const Point origin{floor_divide(here.x - 1, side) * side, floor_divide(here.y - 1, side) * side};
  const Tract near = load_tract(tx, origin, {2 * side, 2 * side});
  const Cell feet = relative_to(origin, here);
  if (const auto to = step(near.voxels, feet, *direction))
    return roam_along(tx, agent, origin, {*to});

  const Cell ahead = shifted(feet, offset_of(*direction));
  for (const int z : {ahead.z + 1, ahead.z}) {
    const PaletteEntry& entry = near.palette[near.voxels.at({ahead.x, ahead.y, z})];
    if (entry.matter.solid)
      return refuse("blocked",
                    "In your way: {}. Go round it, dig through it, or explore and scramble over.",
                    look_of_block(tx.cards(), entry).name);
  }
  return refuse("blocked", "That is too far to drop. Go round, or explore and scramble down.");
}

Reply walk_outdoors(Transaction& tx, const Walk& args) {
  Agent& agent = tx.open<Agent>(tx.sender());
  const Tract window = perceived_window(tx, agent);
  auto path = find_path(window.voxels, relative_to(window.origin, whereabouts(tx, agent)),
                        {args.x, args.y});
  if (!path) return refuse("blocked", "You know no way to get there.");
  return roam_along(tx, agent, window.origin, std::move(*path));
}

/// The nearest region whose site the agent has not seen. From far within the known, the way east.
Point region_to_explore(Transaction& tx, const Agent& agent) {
  constexpr int farthest = 8;
  const Point here = tx.get<Region>(agent.place).at;
  if (!has_visited(tx, agent.id, here)) return here;
  for (int away = 1; away <= farthest; ++away) {
    std::vector<Point> unseen;
    for (int dy = -away; dy <= away; ++dy) {
      for (int dx = away; dx >= -away; dx -= std::abs(dy) == away ? 1 : 2 * away) {
        if (!has_visited(tx, agent.id, here + Point{dx, dy}))
          unseen.push_back(here + Point{dx, dy});
      }
    }
    if (unseen.empty()) continue;
    // People first, until some are known; then a kind of landmark that is new; then any change.
    const Land land = land_of(tx);
    const auto& wanderer = tx.get<Wanderer>(agent.id);
    const Site& last = tx.get<Region>(agent.place).site;
    return std::ranges::min(unseen, {}, [&](Point region) {
      const Site site = land.site_of(region);
      const Point off = region - here;
      const bool is_settled = site.kind == SiteKind::settlement;
      const bool is_stale =
          is_settled ? last.kind == SiteKind::settlement : contains(wanderer.landmarks, site.build);
      return std::tuple(wanderer.settlements.empty() && !is_settled, is_stale, is_settled,
                        std::abs(off.x) + std::abs(off.y));
    });
  }
  return here + Point{farthest + 1, 0};
}

std::string journey_in_words(Transaction& tx, const Tract& tract, Cell from, Cell to,
                             const std::optional<std::vector<Cell>>& path) {
  const auto bearing = name_of_choice(direction_to(from.point(), to.point()));
  if (!path)
    return fmt::format(
        "There is no way {} on foot, so you scramble, and arrive with leaves in your collar.",
        bearing);
  std::map<uint8_t, int> trodden;
  bool waded = false;
  for (const Cell cell : *path) {
    ++trodden[tract.voxels.at({cell.x, cell.y, cell.z - 1})];
    waded |= tract.palette[tract.voxels.at(cell)].shape == BlockShape::liquid;
  }
  if (trodden.empty()) return "You have a good look round.";
  const uint8_t most =
      std::ranges::max_element(trodden, {}, [](const auto& each) { return each.second; })->first;
  const int climb = to.z - from.z;
  return fmt::format("You go {}{} over {}{}.", bearing,
                     climb > 4    ? " and uphill"
                     : climb < -4 ? " and down"
                                  : "",
                     look_of_block(tx.cards(), tract.palette[most]).name,
                     waded ? ", wading part of the way" : "");
}

Reply explore_outdoors(Transaction& tx, const Explore& /*args*/) {
  Agent& agent = tx.open<Agent>(tx.sender());
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  if (auto breath = spend_breath(tx, agent.id); !breath) return refuse(breath.error());
  const Cell from = whereabouts(tx, agent);
  const Point here = region_of(from.point());
  const Region& goal = region_at(tx, region_to_explore(tx, agent));
  const Cell to = shifted(goal.site.spot, corner_of(goal.at));
  prepare_window(tx, to.point());

  Reply reply{
      .text = {"You follow roads that you know until they turn into roads that you do not."}};
  std::vector<Cell> walked;
  const Point origin = corner_of({std::min(here.x, goal.at.x), std::min(here.y, goal.at.y)});
  if (distance(here, goal.at) <= 1) {
    const Point size =
        corner_of({std::abs(here.x - goal.at.x) + 1, std::abs(here.y - goal.at.y) + 1});
    for (const Point region : regions_under(origin, size)) region_at(tx, region);
    const Tract tract = load_tract(tx, origin, size);
    const auto path = find_path(tract.voxels, relative_to(origin, from), to.point() - origin);
    reply.text = {journey_in_words(tx, tract, from, to, path)};
    if (path && goal.site.kind != SiteKind::cave) walked = *path;
  }
  const PlaceId left = agent.place;
  move_outdoors(tx, agent, to);
  tx.emit(Journeyed{agent, left});
  const auto found = discover_site(tx, agent);
  reply.then(describe_venue(tx, agent)).then(found.value_or(Reply{}));
  return reply.with(as_walked(tx, agent, origin, walked));
}

}  // namespace

void add_roaming(Rulebook& rulebook) {
  rulebook.take_over(sender_is_in_wilds, step_outdoors);
  rulebook.take_over(sender_is_in_wilds, walk_outdoors);
  rulebook.take_over(sender_is_in_wilds, explore_outdoors);
}

}  // namespace labyrinth
