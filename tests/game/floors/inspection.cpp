#include "game/floors/inspection.hpp"

#include <set>

#include "game/floors/solver.hpp"
#include "game/game.hpp"
#include "game/places/block_card.hpp"
#include "space/sight.hpp"

namespace labyrinth {
namespace {

class Inspector {
 public:
  Inspector(const Catalogue& cards, const TowerCard& tower, const FloorAddress& address,
            const FloorPlan& plan)
      : cards_(cards),
        tower_(tower),
        address_(address),
        storey_(*storey_at(cards, tower, address)),
        plan_(plan) {}

  Inspection run() {
    check_walls();
    if (!found_.faults.empty()) return found_;
    const Solution unburnt(
        plan_, [](Terrain terrain) { return is_open(terrain) && terrain != Terrain::embers; });
    const Solution burnt(plan_, is_open);
    check_exits(unburnt);
    check_spots(unburnt, burnt);
    check_counts();
    for (int timeline = 1; timeline <= storey_.timelines; ++timeline) check_quiet_start(timeline);
    return found_;
  }

 private:
  void expect(bool holds, const char* otherwise, Point at = {}) {
    if (!holds) found_.faults.push_back(fmt::format("{} at {},{}", otherwise, at.x, at.y));
  }

  bool is_always_floor(Point point) const {
    for (int timeline = 1; timeline <= storey_.timelines; ++timeline) {
      if (plan_.at(timeline, point) != Terrain::floor) return false;
    }
    return true;
  }

  int count(SpotKind kind) const {
    return static_cast<int>(std::ranges::count(plan_.spots, kind, &Spot::kind));
  }

  void check_walls() {
    expect(std::ssize(plan_.timelines) == storey_.timelines, "wrong number of timelines");
    std::array<Terrain, 256> kinds{};
    Terrain* kind = kinds.data();
    for (size_t at = 0; at < plan_.palette.size(); ++at) {
      kind[at] = std::min(plan_.palette[at].terrain, Terrain::floor);
      expect(at == 0 || cards_.find<BlockCard>(plan_.palette[at].block), "unknown block");
    }
    const char* first = plan_.timelines.front().content.data();
    const auto first_at = [&](int cell) { return kind[static_cast<uint8_t>(first[cell])]; };
    const int width = plan_.width;
    for (const auto& timeline : plan_.timelines) {
      const char* tiles = timeline.content.data();
      for (int cell = 0; cell < width * plan_.height; ++cell) {
        if (kind[static_cast<uint8_t>(tiles[cell])] != first_at(cell))
          expect(false, "walls differ", {cell % width, cell / width});
      }
    }
    for (int cell = 0; cell < width * plan_.height; ++cell) {
      if (first_at(cell) != Terrain::floor) continue;
      const Point at{cell % width, cell / width};
      bool is_walled = at.x > 0 && at.y > 0 && at.x + 1 < width && at.y + 1 < plan_.height;
      for (int near = 0; is_walled && near < 9; ++near)
        is_walled = first_at(cell + (near / 3 - 1) * width + near % 3 - 1) != Terrain::nothing;
      expect(is_walled, "a gap in the walls", at);
    }
  }

  void check_exits(const Solution& unburnt) {
    const Solution blasted(
        plan_, [](Terrain terrain) { return is_open(terrain) || terrain == Terrain::furniture; });
    std::multiset<std::string> expected{""};
    for (const auto& id : tower_.branches) {
      if (!address_.branch && cards_.find<BranchCard>(id)->depth == address_.depth)
        expected.insert(id.text);
    }
    std::multiset<std::string> actual;
    for (const FloorExit& exit : plan_.exits) {
      actual.insert(exit.branch.text);
      expect(is_always_floor(exit), "an exit is covered", exit);
      expect(unburnt.shifts_to(exit) != Solution::never, "an exit is out of reach", exit);
      expect(address_.branch || blasted.shifts_to(exit) > 0, "an exit needs no shift", exit);
      if (exit.clue == ExitClue::sign)
        expect(is_always_floor(exit.sign) && distance(exit, exit.sign) == 1, "a stray sign", exit);
      if (exit.branch) continue;
      found_.shifts = blasted.shifts_to(exit);
      for (const Spot& spot : plan_.spots)
        expect(spot.kind != SpotKind::rift || distance(spot, exit) == 1, "a stray rift", spot);
    }
    expect(actual == expected, "the wrong exits");
  }

  void check_spots(const Solution& unburnt, const Solution& burnt) {
    std::set<std::pair<int, Point>> taken;
    const auto claim = [&](Point at, int timeline) {
      for (int each = 1; each <= storey_.timelines; ++each) {
        if (timeline != 0 && timeline != each) continue;
        expect(taken.emplace(each, at).second, "two things share a cell", at);
        expect(is_open(plan_.at(each, at)), "something is buried", at);
      }
    };
    claim(plan_.start, 0);
    for (const FloorExit& exit : plan_.exits) {
      claim(exit, 0);
      if (exit.clue == ExitClue::sign) claim(exit.sign, 0);
    }
    for (const Spot& spot : plan_.spots) {
      claim(spot, spot.timeline);
      const bool is_loot = spot.kind == SpotKind::find || spot.kind == SpotKind::prize;
      expect((is_loot ? burnt : unburnt).shifts_to(spot, spot.timeline) != Solution::never,
             "a spot is out of reach", spot);
    }
  }

  void check_counts() {
    const int terminals = count(SpotKind::terminal);
    expect(tower_.hacking ? terminals >= 1 && terminals <= 3 : terminals == 0, "terminals");
    expect(count(SpotKind::lore) == 1 || count(SpotKind::lore) == 2, "lore");
    expect(count(SpotKind::rift) == (storey_.sealed ? 1 : 0), "rifts");
    if (address_.branch) {
      expect(count(SpotKind::event) > 0 && count(SpotKind::prize) > 0, "an empty branch");
    } else {
      expect(count(SpotKind::event) + count(SpotKind::ally) == 0, "a branch's spot");
    }
  }

  void check_quiet_start(int timeline) {
    BitGrid opaque(plan_.width, plan_.height);
    const char* tiles = plan_.timelines[static_cast<size_t>(timeline - 1)].content.data();
    const FloorTile* palette = plan_.palette.data();
    for (int cell = 0; cell < plan_.width * plan_.height; ++cell) {
      using enum Terrain;
      const Terrain terrain = palette[static_cast<uint8_t>(tiles[cell])].terrain;
      if (terrain == wall || terrain == door || terrain == thicket || terrain == rubble)
        opaque.set({cell % plan_.width, cell / plan_.width});
    }
    const BitGrid seen = sight(opaque, plan_.start, 100);
    for (const Spot& spot : plan_.spots) {
      if (spot.kind != SpotKind::creature && spot.kind != SpotKind::guardian) continue;
      expect(spot.timeline != 0, "a creature has no timeline", spot);
      if (spot.timeline == timeline)
        expect(distance(spot, plan_.start) > 7 && !seen.get(spot), "an ambush", spot);
    }
  }

  const Catalogue& cards_;
  const TowerCard& tower_;
  const FloorAddress& address_;
  const Storey& storey_;
  const FloorPlan& plan_;
  Inspection found_;
};

}  // namespace

Loaded load_tower_deck(const DeckFiles& more) {
  auto decks = shipped_decks("ascent");
  if (!more.empty()) decks.push_back(Deck::of("extra", more));
  return load_catalogue(game_rulebook().vocabulary, decks);
}

const Catalogue& tower_cards() {
  static const auto cards = load_tower_deck().catalogue;
  return *cards;
}

Inspection inspect_floor(const Catalogue& cards, const TowerCard& tower,
                         const FloorAddress& address, const FloorPlan& plan) {
  return Inspector(cards, tower, address, plan).run();
}

}  // namespace labyrinth
