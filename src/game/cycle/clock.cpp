#include "game/cycle/clock.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "engine/timers.hpp"

namespace labyrinth::turning {
namespace {

constexpr int strikes_in_a_cycle = 112;

struct StrikeClock {
  static constexpr std::string_view verb = "timer.maelstrom";
};
LABYRINTH_NO_FIELDS(StrikeClock)

Duration span_of(Transaction& tx) {
  return tx.rules<CycleRules>().cycle_length + present_cycle(tx).delay;
}

Duration strike_interval(Transaction& tx) {
  return tx.rules<CycleRules>().cycle_length / strikes_in_a_cycle;
}

Time dawn_of(Transaction& tx, const OmenCard& omen) {
  const double after = std::ceil(omen.from * static_cast<double>(span_of(tx).count()));
  return present_cycle(tx).began + Duration(static_cast<int64_t>(after));
}

/// On the hour, or sooner for an omen or the end.
void await_strike(Transaction& tx) {
  Duration wait = std::min(strike_interval(tx), time_to_turning(tx));
  for (const auto* omen : tx.cards().all<OmenCard>()) {
    if (const Time dawn = dawn_of(tx, *omen); dawn > tx.now())
      wait = std::min(wait, dawn - tx.now());
  }
  schedule(tx, Cycle::only, wait, {}, StrikeClock{});
}

Reply strike_clock(Transaction& tx, const StrikeClock& /*args*/) {
  if (!has_maelstrom(tx.cards())) {
    // While its deck is away, the clock stands still.
    tx.open<Cycle>(Cycle::only).began += strike_interval(tx);
    schedule(tx, Cycle::only, strike_interval(tx), {}, StrikeClock{});
    return {};
  }
  if (time_to_turning(tx) == Duration(0)) tx.emit(CycleEnding{});
  if (const auto* omen = present_omen(tx)) {
    if (std::exchange(tx.open<Cycle>(Cycle::only).announced, omen->id) != omen->id)
      tx.notify({.text = warning_of(tx, *omen), .channel = "world"});
    tx.emit(ClockStruck{*omen, strike_interval(tx)});
  }
  await_strike(tx);
  return {};
}

/// Never the same twice running, if there is another.
CardId draw_legend(Transaction& tx, const CardId& last) {
  auto legends = tx.cards().all<LegendCard>();
  if (legends.size() > 1)
    std::erase_if(legends, [&](const auto* each) { return each->id == last; });
  return legends.empty() ? CardId() : cycle_dice(tx, "legend").pick(legends)->id;
}

double cycle_fact(Transaction& tx, const AgentId& /*agent*/, std::string_view /*argument*/) {
  return present_cycle(tx).number;
}

double maelstrom_fact(Transaction& tx, const AgentId& /*agent*/, std::string_view /*argument*/) {
  return maelstrom_level(tx);
}

double legend_fact(Transaction& tx, const AgentId& /*agent*/, std::string_view legend) {
  const auto* truth = true_legend(tx);
  return truth && truth->id.text == legend;
}

void audit_cycle(Transaction& tx, const Cycle& /*cycle*/, Findings& findings) {
  if (!timer_of<StrikeClock>(tx, Cycle::only)) findings.emplace_back("will never turn");
}

}  // namespace

Result<> CycleRules::validate() const {
  if (cycle_length < std::chrono::seconds(2))
    return fail("bad_rule", "cycle_length is at least 2 seconds");
  return {};
}

bool has_maelstrom(const Catalogue& cards) {
  return !cards.all<OmenCard>().empty();
}

const Cycle& present_cycle(Transaction& tx) {
  static const Cycle unbegun;
  const auto* cycle = tx.find<Cycle>(Cycle::only);
  return cycle ? *cycle : unbegun;
}

Dice cycle_dice(Transaction& tx, std::string_view subject) {
  return tx.fixed_dice(fmt::format("cycle/{}/{}", present_cycle(tx).seed, subject));
}

Duration time_to_turning(Transaction& tx) {
  if (!tx.find<Cycle>(Cycle::only)) return span_of(tx);
  return std::clamp(present_cycle(tx).began + span_of(tx) - tx.now(), Duration(0), span_of(tx));
}

double maelstrom_level(Transaction& tx) {
  if (!has_maelstrom(tx.cards())) return 0;
  const Duration span = span_of(tx);
  return static_cast<double>((span - time_to_turning(tx)).count()) /
         static_cast<double>(span.count());
}

const OmenCard* present_omen(Transaction& tx) {
  const OmenCard* latest = nullptr;
  for (const auto* omen : tx.cards().all<OmenCard>()) {
    if (dawn_of(tx, *omen) <= tx.now() && (!latest || omen->from >= latest->from)) latest = omen;
  }
  return latest;
}

const LegendCard* true_legend(Transaction& tx) {
  const auto* pinned = tx.cards().find<LegendCard>(present_cycle(tx).legend);
  return pinned ? pinned : tx.cards().find<LegendCard>(draw_legend(tx, {}));
}

std::string warning_of(Transaction& tx, const OmenCard& omen) {
  return std::string(trim(
      fmt::format("{} The world turns in {}.", omen.description, in_words(time_to_turning(tx)))));
}

void start_clock(Transaction& tx) {
  if (has_maelstrom(tx.cards()) && !tx.find<Cycle>(Cycle::only)) begin_cycle(tx, 1, "");
}

void begin_cycle(Transaction& tx, int number, std::string seed) {
  const CardId last = present_cycle(tx).legend;
  auto& cycle = tx.put(Cycle{std::string(Cycle::only), number, std::move(seed), {}, tx.now()});
  cycle.legend = draw_legend(tx, last);
  // The calm needs no announcing.
  if (const auto* omen = present_omen(tx)) cycle.announced = omen->id;
  await_strike(tx);
}

Duration delay_turning(Transaction& tx) {
  if (!tx.find<Cycle>(Cycle::only)) return {};
  const auto& rules = tx.rules<CycleRules>();
  auto& cycle = tx.open<Cycle>(Cycle::only);
  const Duration bought =
      std::clamp(rules.most_delay - cycle.delay, Duration(0), rules.triumph_delay);
  cycle.delay += bought;
  return bought;
}

void add_clock(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<CycleRules>();
  rulebook.add_audit(audit_cycle);
  rulebook.add_verb({.permission = Permission::system}, strike_clock);
  rulebook.add_fact({"cycle", "", "Which cycle of the world this is, from 1."}, cycle_fact);
  rulebook.add_fact({"maelstrom", "", "How far its clock has run, from 0 to 1."}, maelstrom_fact);
  rulebook.add_fact({"legend", "legend", "Whether it is true in this cycle."}, legend_fact);
}

}  // namespace labyrinth::turning
