#include "game/society/repute.hpp"

#include "game/agents/character.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/combat/report.hpp"
#include "game/doors/chart.hpp"
#include "game/society/karma.hpp"
#include "game/tower/ending.hpp"
#include "game/towns/errands.hpp"

namespace labyrinth::society {
namespace {

void review(Transaction& tx, const AgentId& agent) {
  tx.emit(Reviewing{tx.get<Agent>(agent)});
}

void review_on_arrival(Transaction& tx, Arrived& arrived) {
  if (arrived.way != Way::death) review(tx, arrived.agent.id);
}

void review_karma(Transaction& tx, KarmaShifted& shifted) {
  review(tx, shifted.agent);
}

void note_death(Transaction& tx, Died& died) {
  note_deed(tx, died.agent.id, "death");
  tx.open<Repute>(died.agent.id).lately.clear();
}

void note_victory_deed(Transaction& tx, Slew& slew) {
  const std::string& elsewhere = tx.get<Agent>(slew.agent).elsewhere;
  // A climb has its own growth, and a dream changes nothing.
  if (!elsewhere.empty()) return;
  if (slew.times == 1) note_deed(tx, slew.agent, "species");
  note_deed(tx, slew.agent, "victory");
}

void note_quest(Transaction& tx, QuestFinished& finished) {
  note_deed(tx, finished.agent, "quest");
}

void note_climb(Transaction& tx, climbing::ClimbEnded& ended) {
  if (ended.stakes == climbing::Stakes::none || !ended.ending) return;
  note_deed(tx, ended.agent, ended.stakes == climbing::Stakes::dream ? "dream" : "ending");
}

template <auto tally>
double tally_fact(Transaction& tx, const AgentId& agent, std::string_view deed) {
  const auto* repute = tx.find<Repute>(agent);
  if (!repute) return 0;
  const auto found = (repute->*tally).find(std::string(deed));
  return found == (repute->*tally).end() ? 0 : found->second;
}

double rooms_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return static_cast<double>(tx.get<Chart>(agent).visited.size());
}

double lore_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return static_cast<double>(tx.get<Character>(agent).lore.size());
}

}  // namespace

void note_deed(Transaction& tx, const AgentId& agent, std::string_view deed) {
  auto& repute = tx.open<Repute>(agent);
  ++repute.deeds[std::string(deed)];
  ++repute.lately[std::string(deed)];
  tx.emit(DeedNoted{agent, deed});
  review(tx, agent);
}

void add_repute(Rulebook& rulebook) {
  rulebook.add_record<Repute>();
  rulebook.listen(review_on_arrival);
  rulebook.listen(review_karma);
  rulebook.listen(note_death);
  rulebook.listen(note_victory_deed);
  rulebook.listen(note_quest);
  rulebook.listen(note_climb);
  rulebook.add_fact({"deeds", "word", "How often the account has done this, in any life."},
                    tally_fact<&Repute::deeds>);
  rulebook.add_fact({"lately", "word", "How often the agent has done this in this life."},
                    tally_fact<&Repute::lately>);
  rulebook.add_fact({"venues_seen", "", "How many venues, in this life."}, rooms_fact);
  rulebook.add_fact({"lore_known", "", "How many pieces of lore."}, lore_fact);
}

}  // namespace labyrinth::society
