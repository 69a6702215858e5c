#include "game/floors/draft.hpp"

namespace labyrinth::floors {
namespace {

constexpr double rooms_with_own_ground = 40;

/// Rubble takes the look of whatever blocks the way in its timeline, if that hides the view too.
CardId look_of(const Draft& draft, Terrain terrain, int timeline) {
  const auto& character = draft.character(timeline);
  return terrain == Terrain::rubble && character.obstacle == terrain ? character.block : CardId();
}

void add_vault_spots(Draft& draft, const VaultMark& mark, const Area& cells, int timeline) {
  const SpotKind kind = *mark.spot;
  // A thing is one and the same in every timeline, but each has its own creatures.
  const bool is_shared =
      mark.when == Holds::always && kind != SpotKind::creature && kind != SpotKind::guardian;
  if (is_shared && timeline > 1) return;
  for (const Point at : cells.points())
    draft.add_spot(at, kind, is_shared ? every_timeline : timeline, mark.tag);
}

void build_vault(Draft& draft, const Room& room) {
  std::vector<std::pair<const VaultMark*, Area>> by_mark;
  for (const auto& [at, mark] : room.marks) {
    if (!room.cells.has(at) && !room.shell.has(at)) continue;
    auto group = std::ranges::find(by_mark, mark, &std::pair<const VaultMark*, Area>::first);
    if (group == by_mark.end()) group = by_mark.insert(group, {mark, {}});
    group->second.add(at);
  }
  const int timelines = draft.canvas.timelines();
  const int a = draft.dice.between(1, timelines);
  const int b = (a + draft.dice.below(timelines - 1)) % timelines + 1;
  for (const auto& [mark, cells] : by_mark) {
    for (int timeline = 1; timeline <= timelines; ++timeline) {
      const bool holds = mark->holds(timeline == a, timeline == b);
      const Terrain terrain = holds ? mark->terrain : mark->otherwise;
      draft.canvas.paint(timeline, cells, terrain,
                         holds && mark->block ? mark->block : look_of(draft, terrain, timeline));
      if (holds && mark->spot) add_vault_spots(draft, *mark, cells, timeline);
    }
  }
  const auto [least, most] = room.cells.bounds();
  draft.plan.vaults.push_back({least, room.vault->id, most.x - least.x + 1, most.y - least.y + 1});
}

}  // namespace

void build_rooms(Draft& draft) {
  const auto& rooms = draft.warren.rooms;
  Area dug;
  Area doors;
  for (const Room& room : rooms) dug |= room.cells;
  for (const Link& link : draft.warren.links) {
    dug |= link.cells;
    draft.doorways |= link.cells.grown();
    if (!draft.dice.chance(draft.zone.doors)) continue;
    if (!rooms[link.to].natural) doors.add(link.path.back());
    if (!rooms[link.from].natural && link.path.size() > 3) doors.add(link.path.front());
  }
  draft.canvas.paint(every_timeline, dug.grown() - dug, Terrain::wall);
  draft.canvas.paint(every_timeline, dug, Terrain::floor);
  draft.canvas.paint(every_timeline, doors, Terrain::door);

  for (const Room& room : rooms) {
    if (room.vault) {
      build_vault(draft, room);
      continue;
    }
    draft.commons |= room.cells;
    if (!draft.dice.chance(rooms_with_own_ground)) continue;
    const Area patch = room.natural ? blob(Area::of(room.cells.pick(draft.dice)),
                                           room.cells.count() / 2, room.cells, draft.dice)
                                    : room.cells;
    draft.canvas.paint(every_timeline, patch, Terrain::floor, draft.dice.pick(draft.zone.grounds));
  }
}

}  // namespace labyrinth::floors
