#include "game/agents/life.hpp"

#include "base/text.hpp"
#include "engine/timers.hpp"
#include "game/agents/character.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/nature.hpp"
#include "game/agents/speech.hpp"

namespace labyrinth {
namespace {

struct GoalRules {
  std::string goal;  ///< Told at the start of each life.
};
LABYRINTH_FIELDS(GoalRules, goal)

struct Rebirth {
  static constexpr std::string_view verb = "timer.rebirth";
};
LABYRINTH_NO_FIELDS(Rebirth)

struct DeathData {
  bool died = true;
  std::string cause;
};
LABYRINTH_FIELDS(DeathData, died, cause)

void wake_newcomer(Transaction& tx, AccountOpened& opened) {
  tx.put(nature_of(tx, opened.account));
  begin_life(tx, tx.put(Agent{.id = opened.account.id, .last_active = tx.now()}));
}

Reply rebirth(Transaction& tx, Agent& agent, const Rebirth& /*args*/) {
  if (!agent.alive) begin_life(tx, agent);
  return {};
}

void spare(Transaction& tx, Agent& agent, std::string_view cause) {
  tx.tell(agent.id, Reply{}.say("That should have been the end of you. The cause: {}. But nobody "
                                "dies in this world, and you come round at Home.",
                                cause));
  tx.emit(Spared{agent});
  // As if sent on by a script, so that a Home whose own script kills does not do so for ever.
  const VenueCard& home = home_venue(tx.cards());
  arrive(tx, agent, home, {.way = agent.venue == home.id ? Way::hook : Way::summons});
}

void hold_the_dead(Transaction& tx, Attempting& attempt) {
  if (attempt.agent.alive) return;
  attempt.veto =
      fail("dead",
           "The dead cannot do that. You wake again in {}; until then you can stroll and talk.",
           in_words(time_to_rebirth(tx, attempt.agent)))
          .error();
}

double life_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return tx.get<Agent>(agent).life;
}

void audit_wait(Transaction& tx, const Agent& agent, Findings& findings) {
  if (!agent.alive && !timer_of<Rebirth>(tx, agent.id) && !tx.get<Account>(agent.id).forgotten)
    findings.emplace_back("is dead and will never wake");
}

}  // namespace

void begin_life(Transaction& tx, Agent& agent) {
  ++agent.life;
  agent.alive = true;
  tx.emit(Born{agent});
  const auto starts = starting_venues(tx.cards());
  const VenueCard& start = *tx.dice(agent.id).pick(starts);
  tx.tell(agent.id,
          agent.life == 1
              ? Reply{}.say("You wake with no memory, and a name: {}.", name_of(tx, agent.id))
              : Reply{}.say("You wake in a new body, in {}. This is life number {}.", start.name,
                            agent.life));
  if (const std::string& goal = tx.rules<GoalRules>().goal; !goal.empty())
    tx.tell(agent.id, Reply{}.say("Your goal: {}", goal));
  arrive(tx, agent, start, {.way = Way::birth, .described = false});
}

void kill(Transaction& tx, Agent& agent, std::string_view cause) {
  if (!agent.alive) return;
  if (!tx.rules<LifeRules>().death) return spare(tx, agent, cause);
  // Never nothing, or a start that kills would spin without time passing.
  const Duration wait =
      std::max<Duration>(tx.rules<LifeRules>().garden_wait, std::chrono::seconds(1));
  Reply screen;
  screen.say("This life is over. The cause: {}.", cause);
  if (const auto* last = tx.find<LastTurns>(agent.id))
    screen.say("Your last turns: {}.", join(last->turns, " → "));
  screen.say(
      "What you carried stays where you fell. What you learned stays with you. A new life begins "
      "in {}.",
      in_words(wait));
  screen.say("Until then, {} will have you.", garden_venue(tx.cards()).name);
  tx.tell(agent.id, screen.with(DeathData{.cause = std::string(cause)}));
  announce(tx, agent, NoticeKind::notice, "has died.");

  agent.alive = false;
  tx.emit(Died{agent});
  schedule(tx, agent.id, wait, agent.id, Rebirth{});
  arrive(tx, agent, garden_venue(tx.cards()), {.way = Way::death});
  tx.tell(agent.id, {.title = "You have died"});
}

Duration time_to_rebirth(Transaction& tx, const Agent& agent) {
  const auto* timer = timer_of<Rebirth>(tx, agent.id);
  return timer ? std::max(Duration(0), timer->due - tx.now()) : Duration(0);
}

void add_life(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<LifeRules>();
  rulebook.vocabulary.add_rules<GoalRules>();
  rulebook.add_verb({.permission = Permission::system}, rebirth);
  rulebook.listen(wake_newcomer);
  rulebook.listen(hold_the_dead);
  rulebook.add_audit(audit_wait);
  rulebook.add_fact({"life", "", "Which life this is, from 1."}, life_fact);
}

}  // namespace labyrinth
