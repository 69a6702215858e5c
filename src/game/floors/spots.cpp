#include <algorithm>

#include "game/floors/draft.hpp"
#include "space/sight.hpp"

namespace labyrinth::floors {
namespace {

constexpr double branch_floors_with_an_ally = 40;
constexpr int elbow_room = 4;
constexpr double finds_in_dead_ends = 40;

Area dead_ends_of(const Draft& draft) {
  Area cells;
  for (size_t room = 0; room < draft.warren.rooms.size(); ++room) {
    if (draft.warren.links_of(room) == 1 && room != draft.route.start)
      cells |= draft.warren.rooms[room].cells;
  }
  return cells;
}

Area preferring(const Area& cells, const Area& preferred) {
  return cells.meets(preferred) ? cells & preferred : cells;
}

Area free_in(const Draft& draft, int timeline) {
  return (draft.commons & draft.canvas.safe(timeline) & draft.canvas.reachable()) - draft.kept -
         draft.doorways;
}

Area near_start(const Draft& draft) {
  return Area::of(draft.plan.start).grown(quiet_round_start);
}

Area seen_from_start(const Draft& draft, int timeline) {
  const FloorPlan& plan = draft.plan;
  BitGrid opaque(plan.width, plan.height);
  for (int y = 0; y < plan.height; ++y) {
    for (int x = 0; x < plan.width; ++x) {
      const Terrain terrain = plan.at(timeline, {x, y});
      if (terrain == Terrain::wall || terrain == Terrain::door || terrain == Terrain::thicket ||
          terrain == Terrain::rubble)
        opaque.set({x, y});
    }
  }
  Area seen;
  for (const Point point : sight(opaque, plan.start, plan.width + plan.height).points())
    seen.add(point);
  return seen;
}

/// Brings the floor's spots of a kind up to `wanted`, apart from other things where there is space.
bool top_up(Draft& draft, SpotKind kind, int wanted, const Area& preferred) {
  Area crowded;
  for (const Spot& spot : draft.plan.spots) {
    if (spot.timeline != every_timeline) continue;
    crowded |= Area::of(spot).grown(elbow_room);
    if (spot.kind == kind) --wanted;
  }
  for (; wanted > 0; --wanted) {
    const Area free = free_in(draft, every_timeline) & draft.canvas.bare(every_timeline);
    if (free.empty()) return false;
    const Point at = preferring(preferring(free, free - crowded), preferred).pick(draft.dice);
    draft.add_spot(at, kind);
    crowded |= Area::of(at).grown(elbow_room);
  }
  return true;
}

/// Prizes in a dead end, with a guardian beside them in every timeline.
bool place_hoard(Draft& draft, int prizes) {
  const Area free = free_in(draft, every_timeline) - near_start(draft);
  const Area sites = free.shrunk();
  if (sites.empty()) return false;
  const Point post = preferring(sites, dead_ends_of(draft)).pick(draft.dice);
  for (int timeline = 1; timeline <= draft.canvas.timelines(); ++timeline)
    draft.add_spot(post, SpotKind::guardian, timeline);
  draft.kept.add(post);
  for (; prizes > 0; --prizes)
    draft.add_spot((Area::of(post).grown() - draft.kept).pick(draft.dice), SpotKind::prize);
  return true;
}

bool is_hostile(const Spot& spot) {
  return spot.kind == SpotKind::creature || spot.kind == SpotKind::guardian;
}

}  // namespace

bool place_fixtures(Draft& draft) {
  Dice& dice = draft.dice;
  const Area by_walls = draft.commons - draft.commons.shrunk();
  const Area dead_ends = dead_ends_of(draft);
  if (draft.branch) {
    const bool has_ally = dice.chance(branch_floors_with_an_ally) || draft.ends_branch;
    if (!place_hoard(draft, draft.ends_branch ? 3 : 1) ||
        !top_up(draft, SpotKind::event, 1, draft.commons.shrunk() - near_start(draft)) ||
        !top_up(draft, SpotKind::ally, has_ally ? 1 : 0, dead_ends))
      return false;
  }
  const int terminals = draft.tower.hacking ? dice.between(1, 3) : 0;
  const int lore = dice.between(1, 2);
  // Vaults may have brought too many.
  const auto at_most = [&](SpotKind kind, int most) {
    return std::ranges::count(draft.plan.spots, kind, &Spot::kind) <= most;
  };
  return top_up(draft, SpotKind::terminal, terminals, by_walls) &&
         top_up(draft, SpotKind::lore, lore, dead_ends) && at_most(SpotKind::terminal, 3) &&
         at_most(SpotKind::lore, 2);
}

void populate(Draft& draft) {
  const Area dead_ends = dead_ends_of(draft);
  for (int timeline = 1; timeline <= draft.canvas.timelines(); ++timeline) {
    const Area exposed = near_start(draft) | seen_from_start(draft, timeline);
    std::erase_if(draft.plan.spots, [&](const Spot& spot) {
      return is_hostile(spot) && spot.timeline == timeline && exposed.has(spot);
    });

    const auto& character = draft.character(timeline);
    const double hundreds = draft.canvas.safe(timeline).count() / 100.0;
    Area free = free_in(draft, timeline);
    Area crowded;
    for (int left = roughly(hundreds * draft.tower.creatures * character.creatures, draft.dice);
         left > 0 && !(free - exposed).empty(); --left) {
      const Point at = preferring(free - exposed, free - crowded).pick(draft.dice);
      draft.add_spot(at, SpotKind::creature, timeline);
      free -= Area::of(at);
      crowded |= Area::of(at).grown(2);
    }
    for (int left = roughly(hundreds * draft.tower.finds * character.finds, draft.dice);
         left > 0 && !free.empty(); --left) {
      const bool is_tucked_away = draft.dice.chance(finds_in_dead_ends);
      const Point at = (is_tucked_away ? preferring(free, dead_ends) : free).pick(draft.dice);
      draft.add_spot(at, SpotKind::find, timeline);
      free -= Area::of(at);
    }
  }
}

}  // namespace labyrinth::floors
