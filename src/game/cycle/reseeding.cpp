#include "game/cycle/reseeding.hpp"

#include "engine/timers.hpp"
#include "game/combat/fray.hpp"
#include "game/cycle/chronicle.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/outward.hpp"
#include "game/cycle/passenger.hpp"
#include "game/places/chunks.hpp"
#include "game/props/prop.hpp"
#include "game/tower/beginning.hpp"
#include "game/wilds/settlement.hpp"
#include "game/wilds/wanderer.hpp"

namespace labyrinth::turning {
namespace {

constexpr size_t marks_in_seed = 250;  ///< Of each calling.
constexpr size_t agents_in_a_sweep = 10;
constexpr size_t small_records_in_a_sweep = 200;
constexpr Duration between_sweeps = std::chrono::milliseconds(10);

struct SweepCycle {
  static constexpr std::string_view verb = "timer.turning";
  int cycle = 0;
  int era = 0;
};
LABYRINTH_FIELDS(SweepCycle, cycle, era)

void await_sweep(Transaction& tx, const SweepCycle& sweep) {
  schedule(tx, std::to_string(sweep.cycle), between_sweeps, {}, sweep);
}

/// Writes the annal, and gives the next seed.
std::string close_cycle(Transaction& tx, const Cycle& cycle) {
  constexpr size_t seed_bytes = 16;
  Annal annal{std::to_string(cycle.number), cycle.number, cycle.legend, tx.now() - cycle.began,
              cycle.delay};
  std::string deeds = fmt::format("{}/{}", cycle.number, cycle.seed);
  for (const Calling calling : callings) {
    size_t rank = 0;
    for (const Mark* mark : best_marks(tx, cycle.number, calling, marks_in_seed)) {
      deeds += fmt::format("\n{} {} {}", mark->id, mark->weight, mark->subject);
      if (++rank <= Annal::most_of_a_calling)
        annal.legacies.push_back({calling, mark->agent, mark->subject});
    }
  }
  tx.put(std::move(annal));
  return to_hex(hash_of(deeds), seed_bytes);
}

/// On the nearest land that is nobody's and has no settlement.
void site_explorers_places(Transaction& tx, Annal& annal) {
  constexpr int farthest = 24;
  const Land land = land_of(tx);
  std::vector<Point> ring;
  int away = 0;
  for (Legacy& legacy : annal.legacies) {
    while (legacy.calling == Calling::explorer && !legacy.region && away <= farthest) {
      if (ring.empty()) {
        ring = ring_of_regions(++away);
        cycle_dice(tx, "places").shuffle(ring);
      }
      const Point at = ring.back();
      ring.pop_back();
      if (!grove_at(tx, at) && land.site_of(at).kind != SiteKind::settlement) legacy.region = at;
    }
  }
}

void turn_the_world(Transaction& tx, CycleEnding& /*ending*/) {
  const Cycle old = present_cycle(tx);
  const int era = present_era(tx);
  const std::string seed = close_cycle(tx, old);
  begin_cycle(tx, old.number + 1, seed);
  tx.put(WildsEra{std::string(WildsEra::only), era + 1, seed});
  if (wilds_venue(tx.cards()))
    site_explorers_places(tx, tx.open<Annal>(std::to_string(old.number)));
  await_sweep(tx, {old.number, era});
  tx.notify({.text = fmt::format("The world turns. Cycle {} begins.", old.number + 1),
             .channel = "world"});
}

bool sweep_agents(Transaction& tx) {
  const auto behind = tx.query(
      Passenger::by_cycle, {},
      {.limit = agents_in_a_sweep, .until = Passenger::order_of(present_cycle(tx).number)});
  for (const auto* passenger : behind) carry_over(tx, AgentId(passenger->id));
  return !behind.empty();
}

bool sweep_marks(Transaction& tx, int cycle) {
  bool any = false;
  for (const Calling calling : callings) {
    for (const Mark* mark : best_marks(tx, cycle, calling, small_records_in_a_sweep)) {
      tx.erase<Mark>(std::string(mark->id));
      any = true;
    }
  }
  return any;
}

/// A region that many have seen takes several calls.
void clear_region(Transaction& tx, const PlaceId& id) {
  const auto visits = tx.query(SiteVisit::by_region, id, {.limit = small_records_in_a_sweep});
  for (const auto* visit : visits) tx.erase<SiteVisit>(std::string(visit->id));
  const auto stragglers = tx.query(Agent::by_place, id, {.limit = agents_in_a_sweep});
  for (const auto* agent : stragglers) send_home(tx, agent->id);
  if (visits.size() == small_records_in_a_sweep || !stragglers.empty()) return;
  for (const Prop* prop : lying_in(tx, id)) return_to_pool(tx, *prop);
  tx.erase<Fray>(channel_of(id));
  tx.erase<Settlement>(id);
  erase_place(tx, tx.get<Place>(id));
  tx.erase<Region>(id);
}

bool sweep_land(Transaction& tx, int era) {
  const auto left = tx.query(Region::by_era, std::to_string(era), {.limit = 1});
  if (left.empty()) return false;
  const Region& region = *left.front();
  if (const auto* grove = grove_at(tx, region.at); grove && grove->place == region.id) {
    tx.edit(region).era = present_era(tx);
  } else {
    clear_region(tx, PlaceId(region.id));
  }
  return true;
}

Reply sweep_cycle(Transaction& tx, const SweepCycle& args) {
  if (sweep_agents(tx) || sweep_marks(tx, args.cycle) || sweep_land(tx, args.era))
    await_sweep(tx, args);
  return {};
}

void plan_tower_by_cycle(Transaction& tx, climbing::Planning& planning) {
  if (const Cycle& cycle = present_cycle(tx); !cycle.seed.empty()) planning.cycle = cycle.seed;
}

void audit_passenger(Transaction& tx, const Passenger& passenger, Findings& findings) {
  const int cycle = present_cycle(tx).number;
  if (passenger.cycle > cycle) findings.emplace_back("is in a cycle that has yet to come");
  if (passenger.cycle < cycle && !timer_of<SweepCycle>(tx, std::to_string(cycle - 1)))
    findings.emplace_back("was left behind by the turning");
}

}  // namespace

void add_reseeding(Rulebook& rulebook) {
  rulebook.add_verb({.permission = Permission::system}, sweep_cycle);
  rulebook.add_audit(audit_passenger);
  rulebook.listen(turn_the_world);
  rulebook.listen(plan_tower_by_cycle);
}

}  // namespace labyrinth::turning
