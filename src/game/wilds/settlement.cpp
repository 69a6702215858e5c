#include "game/wilds/settlement.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "engine/timers.hpp"

namespace labyrinth {
namespace {

/// Each settlement has its own, so a day passes in the engine's slices and survives a restart.
struct Daybreak {
  static constexpr std::string_view verb = "timer.daybreak";
  PlaceId settlement;
};
LABYRINTH_FIELDS(Daybreak, settlement)

void await_daybreak(Transaction& tx, const Settlement& settlement) {
  schedule(tx, settlement.id, tx.rules<WildsRules>().settlement_day, {}, Daybreak{settlement.id});
}

std::vector<const Settlement*> settlements_near(Transaction& tx, Point region) {
  constexpr int a_days_walk = 3;
  std::vector<const Settlement*> near;
  for (int away = 1; away <= a_days_walk; ++away) {
    for (int dy = -away; dy <= away; ++dy) {
      for (int dx = -away; dx <= away; dx += std::abs(dy) == away ? 1 : 2 * away) {
        if (const auto* other = tx.find<Settlement>(region_id(tx, region + Point{dx, dy})))
          near.push_back(other);
      }
    }
  }
  return near;
}

std::string settlement_name(const BiomeCard& biome, const std::vector<const Settlement*>& near,
                            Dice& dice) {
  auto names = biome.settlements;
  dice.shuffle(names);
  for (const char* prefix : {"", "Little ", "Far "}) {
    for (const auto& name : names) {
      if (std::ranges::find(near, prefix + name, &Settlement::name) == near.end())
        return prefix + name;
    }
  }
  return "New " + names.front();
}

void found_settlement(Transaction& tx, const RegionMade& made) {
  constexpr size_t most_neighbours = 4;
  const Region& region = made.region;
  if (region.site.kind != SiteKind::settlement) return;
  const BiomeCard& biome = biome_card(tx.cards(), region.site.biome);
  const auto near = settlements_near(tx, region.at);
  Dice dice = tx.fixed_dice("founding/" + region.id.text);
  auto& settlement = tx.put(Settlement{
      .id = region.id, .biome = biome.id, .era = region.era, .fertility = biome.fertility});
  settlement.plots.resize(plots_in_settlement);
  constexpr std::array first_buildings{Lack::house, Lack::farm,     Lack::house, Lack::farm,
                                       Lack::house, Lack::workshop, Lack::farm,  Lack::house};
  for (const Lack lack : std::span(first_buildings).first(static_cast<size_t>(dice.between(4, 8))))
    plan_building(tx.cards(), settlement, lack, dice);
  settlement.people = settlement.room();
  settlement.food = 3 * settlement.people;
  settlement.goods = dice.between(10, 60);
  settlement.name = settlement_name(biome, near, dice);
  for (const auto* other : near) {
    if (settlement.neighbours.size() == most_neighbours ||
        other->neighbours.size() == most_neighbours)
      continue;
    settlement.neighbours.push_back({other->id, other->name});
    tx.edit(*other).neighbours.push_back({settlement.id, settlement.name});
  }
  catch_up_buildings(tx, settlement);
  await_daybreak(tx, settlement);
}

Reply daybreak(Transaction& tx, const Daybreak& args) {
  const auto* stored = tx.find<Settlement>(args.settlement);
  if (!stored || stored->era != present_era(tx)) return {};
  Settlement& settlement = tx.edit(*stored);
  live_a_day(tx, settlement);
  await_daybreak(tx, settlement);
  if (std::ranges::any_of(settlement.plots,
                          [](const Plot& plot) { return plot.state != plot.shown; })) {
    const auto latest = tx.query(Agent::by_place, settlement.id, {.limit = 1});
    if (!latest.empty() && is_awake(tx, *latest.front())) catch_up_buildings(tx, settlement);
  }
  return {};
}

void audit_settlement(Transaction& tx, const Settlement& settlement, Findings& findings) {
  if (std::min({settlement.people, settlement.food, settlement.goods}) < 0)
    findings.emplace_back("has less than nothing");
  if (settlement.era != present_era(tx)) return;
  if (!timer_of<Daybreak>(tx, settlement.id)) findings.emplace_back("will see no other day");
  for (const auto& tie : settlement.neighbours) {
    const auto& back = tx.get<Settlement>(tie.id).neighbours;
    const auto same = std::ranges::find(back, settlement.id, &Neighbour::id);
    if (same == back.end() || same->grudge != tie.grudge)
      findings.push_back("disagrees with " + tie.name + " about their dealings");
  }
}

}  // namespace

Result<> WildsRules::validate() const {
  if (settlement_day < std::chrono::seconds(1))
    return fail("bad_rule", "settlement_day is at least a second");
  return {};
}

void add_settlements(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<WildsRules>();
  rulebook.add_audit(audit_settlement);
  rulebook.listen(found_settlement);
  rulebook.add_verb({.permission = Permission::system}, daybreak);
  add_plots(rulebook);
}

}  // namespace labyrinth
