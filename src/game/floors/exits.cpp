#include "game/floors/draft.hpp"

namespace labyrinth::floors {
namespace {

constexpr double exits_with_a_clue = 75;

/// A cell of the room, with space round it if there is such a one.
std::optional<Point> landing_in(const Draft& draft, size_t room, const Area& shunned = {}) {
  const Area& cells = draft.warren.rooms[room].cells;
  const Area free = cells - draft.doorways;
  for (const Area& choice :
       {(free & cells.shrunk()) - shunned, free - shunned, free & cells.shrunk(), free}) {
    if (!choice.empty()) return choice.pick(draft.dice);
  }
  return {};
}

bool place_exit(Draft& draft, size_t room, const BranchCard* branch) {
  const auto at = landing_in(draft, room);
  if (!at) return false;
  const Area& cells = draft.warren.rooms[room].cells;
  const Area here = Area::of(*at);
  Area beside = (here.grown() & cells) - here;
  draft.kept |= here.grown();

  if (!branch && draft.storey.sealed) {
    const Point rift = beside.pick(draft.dice);
    draft.add_spot(rift, SpotKind::rift);
    beside -= Area::of(rift);
  }

  FloorExit exit{*at, branch ? branch->id : CardId(), ExitClue::none, {}};
  const CardId& ground = branch ? branch->surroundings : draft.zone.approach;
  const bool has_sign = !beside.empty() && (!branch || !branch->sign.empty());
  if (draft.dice.chance(exits_with_a_clue)) {
    if (ground && (!has_sign || draft.dice.chance(50))) {
      const Area patch = here.grown().widened() & cells;
      draft.canvas.paint(every_timeline, patch, Terrain::floor, ground);
      draft.kept |= patch;
      exit.clue = ExitClue::surroundings;
    } else if (has_sign) {
      exit.clue = ExitClue::sign;
      exit.sign = beside.pick(draft.dice);
    }
  }
  draft.plan.exits.push_back(std::move(exit));
  return true;
}

}  // namespace

bool place_exits(Draft& draft) {
  Area guarded;
  for (const Spot& spot : draft.plan.spots) {
    if (spot.kind == SpotKind::creature || spot.kind == SpotKind::guardian) guarded.add(spot);
  }
  guarded = guarded.grown(quiet_round_start);
  const auto start = landing_in(draft, draft.route.start, guarded);
  if (!start || guarded.has(*start)) return false;
  draft.plan.start = *start;
  draft.kept |= Area::of(*start).grown();
  draft.canvas.keep_ways_from(*start);

  if (!place_exit(draft, draft.route.onward, nullptr)) return false;
  for (size_t at = 0; at < draft.openings.size(); ++at) {
    if (!place_exit(draft, draft.route.branches[at], draft.openings[at])) return false;
  }
  // Their order must not tell which is which.
  draft.dice.shuffle(draft.plan.exits);
  return true;
}

}  // namespace labyrinth::floors
