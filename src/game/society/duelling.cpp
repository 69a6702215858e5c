#include "game/society/duelling.hpp"

#include "game/agents/movement.hpp"
#include "game/agents/next_steps.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/combat/strategies.hpp"
#include "game/society/bout.hpp"

namespace labyrinth::society {
namespace {

struct Yield {
  static constexpr std::string_view verb = "yield";
};
LABYRINTH_NO_FIELDS(Yield)

bool is_duelling(Transaction& tx) {
  return duel_of(tx, tx.sender()) != nullptr;
}

template <class Act>
Reply on_own_turn(Transaction& tx, Act act) {
  Bout bout(tx, *duel_of(tx, tx.sender()), tx.sender());
  if (!bout.is_heros_turn())
    return refuse("not_your_turn", "It is {}'s turn. Wait for it.", bout.rival().name);
  return bout.conclude(act(bout));
}

template <class Args>
Reply in_duel(Transaction& tx, const Args& args) {
  return on_own_turn(tx, [&](Bout& bout) { return obey(bout, args); });
}

Reply fight_duel(Transaction& tx, const Fight& args) {
  const auto strategy = args.strategy ? find_strategy(tx, tx.sender(), *args.strategy)
                                      : &strategy_of(tx, tx.sender());
  if (!strategy) return refuse(strategy.error());
  Bout bout(tx, *duel_of(tx, tx.sender()), tx.sender());
  bout.leave_to(**strategy);
  return bout.conclude({});
}

Reply size_up_duel(Transaction& tx, const ListFoes& /*args*/) {
  return Bout(tx, *duel_of(tx, tx.sender()), tx.sender()).prompt();
}

/// Not by a takeover, as a later system's way of stepping would be asked first.
void step_in_duel(Transaction& tx, Commanding& commanding) {
  const std::string& verb = commanding.verb.name;
  if (commanding.answer || (verb != Step::verb && verb != Walk::verb) || !is_duelling(tx)) return;
  const auto args = tx.rulebook().verbs.parse(commanding.command)->args;
  commanding.answer = on_own_turn(tx, [&](Bout& bout) {
    std::optional<Direction> direction;
    if (verb == Step::verb) {
      direction = parse_direction(reflection::as<Step>(args.get()).direction);
    } else if (const auto& [x, y] = reflection::as<Walk>(args.get());
               bout.ground.is_open({x, y}) && Point{x, y} != bout.hero().point()) {
      direction = direction_to(bout.hero().point(), {x, y});
    }
    if (!direction)
      return refuse("blocked",
                    "In a duel you move one cell a turn. Try n, ne, e, se, s, sw, w or nw.");
    return step_or_strike(bout, *direction);
  });
}

Reply yield(Transaction& tx, const Agent& agent, const Yield& /*args*/) {
  if (!is_duelling(tx)) return refuse("no_duel", "You are in no duel.");
  forfeit_duel(tx, agent.id);
  return Reply{}.say("You lower your guard, and bow.");
}

void hold_to_duel(Transaction& tx, Attempting& attempt) {
  if (!attempt.veto && duel_of(tx, attempt.agent.id))
    attempt.veto = Error{"in_duel", "You are in a duel. Fight it out."};
}

void present_duel(Transaction& tx, Prompting& prompting) {
  if (const Duel* duel = duel_of(tx, prompting.agent.id))
    prompting.prompt = Bout(tx, *duel, prompting.agent.id).prompt();
}

}  // namespace

void add_duelling(Rulebook& rulebook) {
  rulebook.take_over(is_duelling, fight_duel);
  rulebook.take_over(is_duelling, size_up_duel);
  rulebook.take_over(is_duelling, in_duel<Attack>);
  rulebook.take_over(is_duelling, in_duel<Counter>);
  rulebook.take_over(is_duelling, in_duel<Special>);
  rulebook.take_over(is_duelling, in_duel<CallDaemon>);
  rulebook.take_over(is_duelling, in_duel<Wait>);
  rulebook.add_verb({.help = "Forfeit your duel, and die."}, yield);
  rulebook.listen(step_in_duel);
  rulebook.listen(hold_to_duel);
  rulebook.listen(present_duel);
}

}  // namespace labyrinth::society
