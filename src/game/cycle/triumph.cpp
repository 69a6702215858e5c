#include "game/cycle/triumph.hpp"

#include "base/lists.hpp"
#include "game/agents/life.hpp"
#include "game/agents/looking.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/marks.hpp"
#include "game/society/repute.hpp"
#include "game/tower/ending.hpp"

namespace labyrinth::turning {
namespace {

struct BeReborn {
  static constexpr std::string_view verb = "reborn";
};
LABYRINTH_NO_FIELDS(BeReborn)

struct TriumphData {
  Feat triumph = Feat::tristan;
  CardId ending;
};
LABYRINTH_FIELDS(TriumphData, triumph, ending)

Reply be_reborn(Transaction& tx, Agent& agent, const BeReborn& /*args*/) {
  if (!passenger_of(tx, agent.id).may_be_reborn)
    return refuse("not_earned",
                  "That is for those who have just found Tristan or topped the Tower.")
        .offer("The Maelstrom", ShowMaelstrom{});
  tx.tell(agent.id, Reply{}.say("You set down everything that you carry, and wind the watch the "
                                "wrong way. It does not hurt. It is like finishing a book."));
  agent.alive = false;
  tx.emit(Died{agent});
  begin_life(tx, agent);
  tx.tell(agent.id, describe_venue(tx, agent));
  return {};
}

void spend_rebirth(Transaction& tx, Died& died) {
  if (passenger_of(tx, died.agent.id).may_be_reborn)
    edit_passenger(tx, died.agent.id).may_be_reborn = false;
}

void crown_summit(Transaction& tx, climbing::ClimbEnded& ended) {
  if (ended.stakes != climbing::Stakes::life || !ended.ending || !ended.ending->summit ||
      !has_maelstrom(tx.cards())) {
    return;
  }
  if (const auto* legend = true_legend(tx); legend && !legend->truth.empty())
    ended.reply.text.push_back(legend->truth);
  auto own = std::exchange(ended.reply.actions, {});
  ended.reply.then(triumph(tx, ended.agent, Feat::summit, *ended.ending))
      .then({.actions = std::move(own)});
}

double found_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return passenger_of(tx, agent).times_found;
}

double summits_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return passenger_of(tx, agent).summits;
}

}  // namespace

Action rebirth_action() {
  return action("Be reborn, with empty hands", BeReborn{});
}

Reply triumph(Transaction& tx, const AgentId& agent, Feat feat, const Card& ending) {
  constexpr int weight = 100;
  Passenger& passenger = edit_passenger(tx, agent);
  passenger.may_be_reborn = true;
  Reply reply;
  if (add_once(passenger.feats, feat)) {
    const bool found = feat == Feat::tristan;
    ++(found ? passenger.times_found : passenger.summits);
    leave_mark(tx, agent, {Calling::adventurer, weight, found ? ending.id.text : "summit", found});
    if (const Duration bought = delay_turning(tx); bought > Duration(0)) {
      reply.say("Far off, the Maelstrom misses a stitch. You have bought everyone {}.",
                in_words(bought));
    } else {
      reply.say("The Maelstrom has been put off all that it will be. But it heard.");
    }
  }
  reply.say(
      "You can play on as you are, or be reborn: a new life at once, with all that you know and "
      "nothing that you carry.");
  tx.emit(Triumphed{agent, feat, ending});
  society::note_deed(tx, agent, name_of_choice(feat));
  return reply.offer("Play on", Look{}).offer(rebirth_action()).with(TriumphData{feat, ending.id});
}

void add_triumphs(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "After finding Tristan or topping the Tower: begin a new life at once.",
       .effort = Effort::travel},
      be_reborn);
  rulebook.listen(spend_rebirth);
  rulebook.listen(crown_summit);
  rulebook.add_fact({"found_tristan", "", "In how many cycles the account has found Tristan."},
                    found_fact);
  rulebook.add_fact({"summits", "", "In how many cycles the account has topped the Tower."},
                    summits_fact);
}

}  // namespace labyrinth::turning
