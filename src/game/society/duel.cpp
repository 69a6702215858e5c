#include "game/society/duel.hpp"

#include "base/text.hpp"
#include "engine/timers.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/speech.hpp"
#include "game/society/karma.hpp"
#include "game/society/killing.hpp"
#include "game/society/mirror.hpp"
#include "game/society/repute.hpp"
#include "game/towns/presence.hpp"

namespace labyrinth::society {
namespace {

struct Duellist {
  static constexpr std::string_view kind = "duellist";

  AgentId id;
  std::string duel;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Duellist, id, duel)

struct Forfeit {
  static constexpr std::string_view verb = "timer.forfeit";
};
LABYRINTH_NO_FIELDS(Forfeit)

void clear_duel(Transaction& tx, const Duel& duel) {
  for (const auto* side : {&duel.challenger, &duel.challenged}) {
    if (side->agent) tx.erase<Duellist>(side->agent);
  }
  cancel<Forfeit>(tx, duel.id);
  tx.erase<Duel>(duel.id);
}

Reply run_out_of_time(Transaction& tx, const Agent& agent, const Forfeit& /*args*/) {
  if (!duel_of(tx, agent.id)) return {};
  tx.tell(agent.id, Reply{}.say("You let {} pass, and forfeit the duel.",
                                in_words(tx.rules<DuelRules>().duel_patience)));
  forfeit_duel(tx, agent.id);
  return {};
}

template <class Event>
void interrupt_duel_on(Transaction& tx, Event& event) {
  const AgentId& agent = event.agent.id;
  if (const Duel* duel = duel_of(tx, agent))
    call_off(tx, Duel(*duel), fmt::format("The duel is off: {} is gone.", name_of(tx, agent)));
}

void audit_duel(Transaction& tx, const Duel& duel, Findings& findings) {
  if (!timer_of<Forfeit>(tx, duel.id)) findings.emplace_back("could last for ever");
  for (const auto* side : {&duel.challenger, &duel.challenged}) {
    if (!side->agent) continue;
    const Duel* theirs = duel_of(tx, side->agent);
    if (!theirs || theirs->id != duel.id) findings.emplace_back("has a side that is elsewhere");
    if (!tx.get<Agent>(side->agent).alive) findings.emplace_back("has a side that is dead");
  }
}

void audit_duellist(Transaction& tx, const Duellist& duellist, Findings& findings) {
  if (!tx.find<Duel>(duellist.duel)) findings.emplace_back("is in a duel that has ended");
}

}  // namespace

Result<> DuelRules::validate() const {
  if (duel_patience < std::chrono::seconds(10))
    return fail("bad_rule", "duel_patience is at least 10s");
  return {};
}

const Duel* duel_of(Transaction& tx, const AgentId& agent) {
  const auto* duellist = tx.find<Duellist>(agent);
  return duellist ? tx.find<Duel>(duellist->duel) : nullptr;
}

std::string side_name(Transaction& tx, const DuelSide& side) {
  return side.agent ? name_of(tx, side.agent) : side.person_name;
}

void keep_duel(Transaction& tx, const Duel& duel) {
  const auto* before = tx.find<Duel>(duel.id);
  // Or a reply that takes no turn would wind the clock back.
  if (!before || before->turns != duel.turns)
    schedule(tx, duel.id, tx.rules<DuelRules>().duel_patience, duel.to_move().agent, Forfeit{});
  tx.put(duel);
  for (const auto* side : {&duel.challenger, &duel.challenged}) {
    if (side->agent) tx.put(Duellist{side->agent, duel.id});
  }
}

void call_off(Transaction& tx, const Duel& duel, const std::string& news) {
  clear_duel(tx, duel);
  for (const auto* side : {&duel.challenger, &duel.challenged}) {
    if (side->agent) tx.tell(side->agent, {.text = {news}});
  }
}

void lose_duel(Transaction& tx, const Duel& duel, const DuelSide& loser) {
  constexpr int karma_of_a_life = 2;
  clear_duel(tx, duel);
  const DuelSide& winner = duel.rival_of(loser.agent);
  const std::string name = side_name(tx, loser);
  const std::string cause = "a duel with " + side_name(tx, winner);
  if (!winner.agent) return kill(tx, tx.open<Agent>(loser.agent), cause);
  tx.tell(winner.agent, Reply{}.say("You have won your duel with {}.", name));
  announce(tx, tx.get<Agent>(winner.agent), NoticeKind::notice,
           fmt::format("has won a duel with {}.", name));
  if (loser.agent) {
    slay(tx, winner.agent, loser.agent, cause);
    return note_deed(tx, winner.agent, "duel");
  }
  for (const auto& person : people_around(tx, tx.get<Agent>(winner.agent))) {
    if (person.card->id == loser.person) slay_person(tx, winner.agent, *person.card);
  }
  // They could not have said no.
  note_wrong(tx, winner.agent, "killed " + name);
  shift_karma(tx, winner.agent, -karma_of_a_life);
}

void forfeit_duel(Transaction& tx, const AgentId& loser) {
  const Duel duel = *duel_of(tx, loser);
  if (const AgentId& winner = duel.rival_of(loser).agent)
    tx.tell(winner, Reply{}.say("{} forfeits.", name_of(tx, loser)));
  lose_duel(tx, duel, duel.side_of(loser));
}

void add_duels(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<DuelRules>();
  rulebook.add_audit(audit_duel);
  rulebook.add_audit(audit_duellist);
  rulebook.add_verb({.permission = Permission::system}, run_out_of_time);
  rulebook.listen(interrupt_duel_on<Died>);
  rulebook.listen(interrupt_duel_on<Arrived>);
}

}  // namespace labyrinth::society
