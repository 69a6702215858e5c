#include <algorithm>

#include "game/floors/draft.hpp"

namespace labyrinth::floors {
namespace {

/// Of the links that are not gates, the percentage that one timeline blocks.
constexpr double detours = 25;
constexpr int most_patches = 30;

struct Blockage {
  int timeline = 0;
  Area cells;
};

/// A door that is shut fills its frame; anything else fills the first few cells of the passage.
Area plug_of(const Link& link, const TimelineCard& character, bool from_far_end) {
  Area cells;
  const size_t length = std::min<size_t>(link.path.size(), character.spill == 0 ? 1 : 3);
  for (size_t at = 0; at < length; ++at)
    cells.add(link.path[from_far_end ? link.path.size() - 1 - at : at]);
  return cells;
}

Area ground_for(const Draft& draft, int timeline) {
  return (draft.canvas.safe(timeline) & draft.commons) - draft.kept;
}

void add_fringe(Draft& draft, int timeline, const Area& obstacle) {
  const auto& character = draft.character(timeline);
  if (!character.fringe_block) return;
  const Area fringe =
      obstacle.widened() & draft.canvas.bare(timeline) & ground_for(draft, timeline);
  draft.canvas.paint(timeline, fringe, character.fringe, character.fringe_block);
}

/// Every gate can be shut at once, as each stays open in some timeline and its rooms in all.
std::vector<Blockage> shut_gates(Draft& draft) {
  std::vector<Blockage> blockages;
  const auto hops = draft.warren.hops_from(draft.route.start);
  for (const Gate& gate : draft.route.gates) {
    const Link& link = draft.warren.links[gate.link];
    for (int timeline = 1; timeline <= draft.canvas.timelines(); ++timeline) {
      if (std::ranges::count(gate.open_in, timeline) > 0) continue;
      // All at the end nearer the start, so that one place shows the gate in every timeline.
      const auto& character = draft.character(timeline);
      const Area plug = plug_of(link, character, hops[link.to] < hops[link.from]);
      draft.canvas.paint(timeline, plug, character.obstacle, character.block);
      blockages.push_back({timeline, plug});
    }
  }
  return blockages;
}

void add_detours(Draft& draft, std::vector<Blockage>& blockages) {
  for (size_t at = 0; at < draft.warren.links.size(); ++at) {
    if (std::ranges::count(draft.route.gates, at, &Gate::link) > 0) continue;
    if (!draft.dice.chance(detours)) continue;
    const int timeline = draft.dice.between(1, draft.canvas.timelines());
    const auto& character = draft.character(timeline);
    const Area plug = plug_of(draft.warren.links[at], character, draft.dice.chance(50));
    if (draft.canvas.try_paint(timeline, plug, character.obstacle, character.block))
      blockages.push_back({timeline, plug});
  }
}

void spill(Draft& draft, const Blockage& blockage) {
  const auto& [timeline, plug] = blockage;
  const auto& character = draft.character(timeline);
  const int size = draft.dice.between(character.spill / 2, character.spill);
  const Area heap = blob(plug.widened(), size, ground_for(draft, timeline), draft.dice);
  const bool spilt = draft.canvas.try_paint(timeline, heap, character.obstacle, character.block);
  add_fringe(draft, timeline, spilt ? plug | heap : plug);
}

/// From one side of the floor to the other, two or three cells wide.
Area winding_band(const FloorPlan& plan, Dice& dice) {
  const bool runs_across = dice.chance(50);
  const int length = runs_across ? plan.width : plan.height;
  const int breadth = runs_across ? plan.height : plan.width;
  int side = dice.between(breadth / 4, breadth * 3 / 4);
  int drift = 0;
  Area band;
  for (int along = 0; along < length; ++along) {
    if (dice.chance(35)) drift = dice.between(side > 4 ? -1 : 0, side < breadth - 6 ? 1 : 0);
    side += drift;
    const int wide = drift == 0 ? 2 : 3;
    band |= runs_across ? Area::box({along, side}, 1, wide) : Area::box({side, along}, wide, 1);
  }
  return band;
}

/// It goes under walls and vaults, and under any room that it would cut off.
void run_vein(Draft& draft, int timeline, const Growth& growth) {
  const Area band = winding_band(draft.plan, draft.dice) & ground_for(draft, timeline);
  for (const Room& room : draft.warren.rooms) {
    const Area stretch = band & room.cells;
    const bool ran = draft.canvas.try_paint(timeline, stretch, growth.terrain, growth.block);
    if (ran && is_obstacle(growth.terrain)) add_fringe(draft, timeline, stretch);
  }
}

void grow(Draft& draft, int timeline, const Growth& growth) {
  if (growth.vein) return run_vein(draft, timeline, growth);
  const bool hinders = !is_open(growth.terrain) || growth.terrain == Terrain::embers;
  int left = roughly(draft.commons.count() * growth.cover / 100, draft.dice);
  for (int patches = 0; left > 0 && patches < most_patches; ++patches) {
    Area room = ground_for(draft, timeline) & draft.canvas.bare(timeline);
    if (hinders) room -= draft.doorways;
    if (room.empty()) return;
    const Area seed = Area::of(room.pick(draft.dice));
    const int size = draft.dice.between((growth.patch + 1) / 2, growth.patch * 3 / 2);
    const Area patch = blob(seed, std::min(size, left), room, draft.dice);
    if (!draft.canvas.try_paint(timeline, patch, growth.terrain, growth.block)) continue;
    left -= patch.count();
    if (is_obstacle(growth.terrain)) add_fringe(draft, timeline, patch);
  }
}

}  // namespace

void part_timelines(Draft& draft) {
  auto blockages = shut_gates(draft);
  add_detours(draft, blockages);
  for (const Blockage& blockage : blockages) spill(draft, blockage);
  for (int timeline = 1; timeline <= draft.canvas.timelines(); ++timeline) {
    for (const Growth& growth : draft.character(timeline).growths) grow(draft, timeline, growth);
    draft.plan.characters.push_back(draft.character(timeline).id);
  }
}

}  // namespace labyrinth::floors
