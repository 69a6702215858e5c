#include "game/combat/story_fights.hpp"

#include "game/combat/deeds.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/report.hpp"
#include "game/combat/skirmish.hpp"
#include "game/combat/strategies.hpp"
#include "game/combat/tactics.hpp"
#include "game/scenes/functions.hpp"

namespace labyrinth {
namespace {

/// On a bare floor of its own, to the point where the hero would have to run.
bool spar(Transaction& tx, const Agent& agent, const CreatureCard& card) {
  constexpr int side = 9;
  constexpr int most_turns = 100;
  Skirmish bout(tx, agent, Skirmish::Extent::body);
  bout.ground = Ground(side, side);
  for (int cell = 0; cell < side * side; ++cell)
    bout.ground.set({cell % side, cell / side}, Footing::firm, 1);
  Fighter& hero = bout.hero();
  const Actor before = hero;
  hero.move_to({2, side / 2});
  bout.look_about();
  for (int member = 0; member < card.group; ++member) {
    if (Fighter* foe = bout.spawn(card, {6, side / 2}, Mood::hunting)) foe->ally = false;
  }
  const auto any_left = [&] {
    return std::ranges::any_of(bout.fighters, [&](const Fighter& each) {
      return each.stands() && bout.are_foes(hero, each);
    });
  };
  const StrategyCard& strategy = strategy_of(tx, agent.id);
  while (any_left() && hero.health_share() > 0.2 && bout.turns_taken < most_turns) {
    const auto deed = choose_deed(bout, hero, strategy, target_of(bout, hero));
    if (!deed || !take_turn(bout, *deed)) spend_time(bout, one_turn);
  }
  const int wounds = std::min(hero.wounds, hero.stats().health - 1);
  static_cast<Actor&>(hero) = before;
  hero.wounds = wounds;
  bout.save();
  if (wounds > before.wounds)
    tx.tell(agent.id, Reply{}.say("The fight leaves you {} health of {}.", hero.health(),
                                  hero.stats().health));
  return !any_left();
}

bool summon_beside(Transaction& tx, const Agent& agent, const CreatureCard& card) {
  Skirmish skirmish(tx, agent);
  Fighter* foe = skirmish.spawn(card, skirmish.hero().point(), Mood::hunting);
  if (!foe) return false;
  foe->ally = false;
  foe->goal = skirmish.hero().point();
  meet_creatures(skirmish);
  tx.tell(agent.id, narrate(skirmish, {}));
  skirmish.save();
  tx.open<Vigor>(agent.id).place = agent.place;
  return true;
}

bool change_health(Transaction& tx, const Agent& agent, int change) {
  Skirmish body(tx, agent, Skirmish::Extent::body);
  Fighter& hero = body.hero();
  hero.wounds = std::clamp(hero.wounds - change, 0, hero.stats().health - 1);
  body.save();
  tx.tell(agent.id, Reply{}.say("You have {} health of {}.", hero.health(), hero.stats().health));
  return true;
}

void call_combat_function(Transaction& tx, CallingInk& calling) {
  const InkCall& call = calling.call;
  const std::string_view name = calling.name;
  // In a climb the Tower answers.
  if (!call.agent.elsewhere.empty() && name != "fight") return;
  if (name == "fight" || name == "summon") {
    const auto card = tx.cards().named<CreatureCard>(call.text(0));
    if (!card) {
      calling.result = std::unexpected(card.error());
    } else {
      calling.result = ink::Value(!call.effective ||
                                  (name == "fight" ? spar : summon_beside)(tx, call.agent, **card));
    }
  } else if (name == "hurt" || name == "heal") {
    const auto amount = ink_amount(call, name);
    if (!amount) {
      calling.result = std::unexpected(amount.error());
    } else {
      calling.result = ink::Value(
          !call.effective || change_health(tx, call.agent, name == "hurt" ? -*amount : *amount));
    }
  }
}

}  // namespace

Result<int> ink_amount(const InkCall& call, std::string_view name, int lowest) {
  constexpr int highest = 1000;
  const auto* amount = std::get_if<int32_t>(&call.arguments[0]);
  if (!amount || *amount < lowest || *amount > highest) {
    return fail("bad_arguments", "{}() wants a whole number from {} to {}, not \"{}\".", name,
                lowest, highest, call.text(0));
  }
  return *amount;
}

void add_story_fights(Rulebook& rulebook) {
  Vocabulary& vocabulary = rulebook.vocabulary;
  vocabulary.add_function({"fight", 1, "Settles a fight with a creature; true if it is won."});
  vocabulary.add_function({"summon", 1, "Puts a hunting creature beside the agent."});
  vocabulary.add_function({"hurt", 1, "Takes health, but never the last."});
  vocabulary.add_function({"heal", 1, "Gives health back."});
  rulebook.listen(call_combat_function);
}

}  // namespace labyrinth
