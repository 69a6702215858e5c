#include "game/cycle/marks.hpp"

#include "game/combat/report.hpp"
#include "game/cycle/clock.hpp"
#include "game/wilds/earthworks.hpp"
#include "game/wilds/region.hpp"

namespace labyrinth::turning {
namespace {

constexpr int heaviest_mark = 999'999;

std::string roll_of(int cycle, Calling calling) {
  return fmt::format("{}/{}", cycle, name_of_choice(calling));
}

std::string mark_key(Transaction& tx, const AgentId& agent, Calling calling) {
  return fmt::format("{}/{}", agent.text, roll_of(present_cycle(tx).number, calling));
}

/// The tenth of a kind is no news, but the first of a cycle always counts for something.
void mark_victory(Transaction& tx, Slew& slew) {
  const int weight = 2 * slew.card.level / std::max(1, slew.times);
  if (slew.card.peaceful || (weight == 0 && mark_of(tx, slew.agent, Calling::fighter))) return;
  leave_mark(tx, slew.agent,
             {Calling::fighter, std::max(1, weight), slew.card.id.text, slew.card.level});
}

/// By what stands, so that digging and filling one hole adds nothing.
void mark_building(Transaction& tx, Reshaped& reshaped) {
  const auto* region = tx.find<Region>(reshaped.place);
  const auto* grove = region ? grove_at(tx, region->at) : nullptr;
  if (!grove || grove->owner != tx.sender()) return;
  const auto placed = region->placed.find(grove->owner);
  const int standing = std::max(1, placed == region->placed.end() ? 0 : placed->second);
  const auto* mark = mark_of(tx, grove->owner, Calling::builder);
  leave_mark(tx, grove->owner, {Calling::builder, standing - (mark ? mark->weight : 0)});
}

}  // namespace

void Mark::list_in(Listings& listings) const {
  listings.add(by_rank, roll_of(cycle, calling),
               fmt::format("{:06}{}", heaviest_mark - weight, sortable(first)));
}

void leave_mark(Transaction& tx, const AgentId& agent, const Exploit& exploit) {
  if (!has_maelstrom(tx.cards())) return;
  auto& mark = tx.open<Mark>(mark_key(tx, agent, exploit.calling));
  if (!mark.agent) mark = {mark.id, agent, present_cycle(tx).number, exploit.calling, tx.now()};
  mark.weight = std::clamp(mark.weight + exploit.weight, 0, heaviest_mark);
  if (exploit.subject.empty() || exploit.worth < mark.worth) return;
  mark.subject = exploit.subject;
  mark.worth = exploit.worth;
}

std::vector<const Mark*> best_marks(Transaction& tx, int cycle, Calling calling, size_t limit) {
  return tx.query(Mark::by_rank, roll_of(cycle, calling), {.limit = limit});
}

const Mark* mark_of(Transaction& tx, const AgentId& agent, Calling calling) {
  return tx.find<Mark>(mark_key(tx, agent, calling));
}

void add_marks(Rulebook& rulebook) {
  rulebook.add_record<Mark>();
  rulebook.listen(mark_victory);
  rulebook.listen(mark_building);
}

}  // namespace labyrinth::turning
