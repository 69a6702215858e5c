#include "game/cycle/strangeness.hpp"

#include <algorithm>

#include "game/agents/looking.hpp"
#include "game/combat/ground.hpp"
#include "game/combat/lairs.hpp"
#include "game/cycle/clock.hpp"
#include "game/doors/rifts.hpp"
#include "game/wilds/earthworks.hpp"
#include "game/wilds/region.hpp"

namespace labyrinth::turning {
namespace {

bool is_ordinary_room(const VenueCard& venue) {
  return venue.roomset && !venue.personal && venue.origin.trust == Trust::host &&
         std::ranges::none_of(std::array{"town", "temple", "secret", "sanctuary"},
                              [&](const char* tag) { return venue.has_tag(tag); });
}

void loose_creatures(Transaction& tx, const Agent& agent, const CreatureCard& card, Reply& reply) {
  constexpr int elbow_room = 4;
  auto cells = safe_cells(tx, agent.place, agent.position);
  std::erase(cells, agent.position.point());
  tx.dice(agent.id).shuffle(cells);
  std::ranges::stable_sort(cells, {}, [&](Point cell) {
    return std::abs(distance(cell, agent.position.point()) - elbow_room);
  });
  cells.resize(std::min(cells.size(), static_cast<size_t>(card.group)));
  bool any = false;
  for (const Point cell : cells) any |= place_creature(tx, agent.place, card, cell);
  if (any) reply.say("Something has blown in with the weather: {}. {}", a(card), card.description);
}

/// A place's rolls are the same all cycle, so what has been touched stays so as the storm rises.
void describe_strangeness(Transaction& tx, Describing& describing) {
  const Agent& agent = describing.agent;
  const OmenCard* omen = present_omen(tx);
  if (!omen || omen->strangeness == 0 || !agent.elsewhere.empty()) return;
  const auto* region = is_in_wilds(tx, agent) ? tx.find<Region>(agent.place) : nullptr;
  if (region ? grove_at(tx, region->at) != nullptr
             : !is_ordinary_room(venue_card(tx.cards(), agent.venue))) {
    return;
  }
  Dice dice = cycle_dice(tx, "touched/" + agent.place.text);
  if (!dice.chance(omen->strangeness)) return;
  const bool has_foes = dice.chance(omen->foes) && !omen->creatures.empty();
  if (!omen->sights.empty()) describing.reply.text.push_back(dice.pick(omen->sights));
  const bool is_tame = region && (region->site.kind == SiteKind::settlement ||
                                  region->site.kind == SiteKind::trailhead);
  if (has_foes && !is_tame && agent.alive && is_ripe_for_creatures(tx, agent.place))
    loose_creatures(tx, agent, creature_card(tx.cards(), dice.pick(omen->creatures)),
                    describing.reply);
}

/// Land that is first seen late in a cycle comes out with bare patches, each round a spire.
void scar_new_land(Transaction& tx, const RegionMade& made) {
  constexpr double strangeness_of_a_scar = 10;
  const Region& region = made.region;
  const OmenCard* omen = present_omen(tx);
  if (!omen || !omen->scar) return;
  const Land land = land_of(tx);
  Dice dice = cycle_dice(tx, "scars/" + region.id.text);
  Earthworks works(tx);
  for (int left = static_cast<int>(omen->strangeness / strangeness_of_a_scar); left > 0; --left) {
    const int radius = dice.between(2, 5);
    const Point heart{dice.between(radius, region_side - 1 - radius),
                      dice.between(radius, region_side - 1 - radius)};
    for (int y = -radius; y <= radius; ++y) {
      for (int x = -radius; x <= radius; ++x) {
        if (x * x + y * y > radius * radius) continue;
        const Point at = heart + Point{x, y};
        const LandColumn column = land.column(corner_of(region.at) + at, region.site);
        if (column.kept_clear || column.height <= water_level) continue;
        works.set(region.id, {at.x, at.y, column.height - 1}, omen->scar);
        for (int z = 0; omen->spire && at == heart && z <= radius; ++z)
          works.set(region.id, {at.x, at.y, column.height + z}, omen->spire);
      }
    }
  }
  works.finish();
}

/// One end of the first is where lives begin, so that somebody sees it.
void tear_rifts(Transaction& tx, ClockStruck& struck) {
  auto rooms = tx.cards().all<VenueCard>();
  std::erase_if(rooms, [](const VenueCard* venue) {
    return !is_ordinary_room(*venue) || !venue->when.empty();
  });
  if (rooms.empty()) return;
  const auto starts = starting_venues(tx.cards());
  for (int opened = 0; opened < struck.omen.rifts; ++opened) {
    Dice& dice = tx.dice("maelstrom");
    const VenueCard& near = *dice.pick(opened == 0 ? starts : rooms);
    std::ignore = open_rift(tx, near, *dice.pick(rooms), struck.interval);
  }
}

}  // namespace

void add_strangeness(Rulebook& rulebook) {
  rulebook.listen(describe_strangeness);
  rulebook.listen(scar_new_land);
  rulebook.listen(tear_rifts);
}

}  // namespace labyrinth::turning
