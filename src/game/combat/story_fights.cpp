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

/// A copy of another battle's hero, on a bare floor of its own.
class Sparring : public Battle {
 public:
  static constexpr int side = 9;

  explicit Sparring(const Battle& source) : Battle(source.tx, source.agent) {
    prowess = source.prowess;
    // Nothing is used up in a fight that the player has no say in.
    std::erase_if(prowess.moves, [](const Move& move) {
      return move.spends || (move.owned && move.role == MoveRole::special);
    });
    ground = Ground(side, side);
    for (int cell = 0; cell < side * side; ++cell)
      ground.set({cell % side, cell / side}, Footing::firm, 1);
    hero().wounds = source.hero().wounds;
    hero().move_to({2, side / 2});
    look_about();
  }

  Reply conclude(Reply reply) override { return reply; }

  bool has_foes() const {
    return std::ranges::any_of(
        fighters, [&](const Fighter& each) { return each.stands() && are_foes(hero(), each); });
  }
};

bool spar_here(Transaction& tx, const Agent& agent, const CreatureCard& card) {
  Skirmish body(tx, agent, Skirmish::Extent::body);
  const bool won = spar(body, card);
  body.save();
  tx.tell(agent.id, narrate(body, {}));
  return won;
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
  if (!call.agent.elsewhere.empty()) return;
  if (name == "fight" || name == "summon") {
    const auto card = tx.cards().named<CreatureCard>(call.text(0));
    if (!card) {
      calling.result = std::unexpected(card.error());
    } else {
      calling.result = ink::Value(
          !call.effective || (name == "fight" ? spar_here : summon_beside)(tx, call.agent, **card));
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

bool spar(Battle& battle, const CreatureCard& card) {
  constexpr int most_turns = 100;
  Sparring bout(battle);
  Fighter& hero = bout.hero();
  for (int member = 0; member < card.group; ++member) {
    if (Fighter* foe = bout.spawn(card, {6, Sparring::side / 2}, Mood::hunting)) foe->ally = false;
  }
  const StrategyCard& strategy = strategy_of(bout.tx, bout.agent);
  while (bout.has_foes() && hero.health_share() > 0.2 && bout.turns_taken < most_turns) {
    const auto deed = choose_deed(bout, hero, strategy, target_of(bout, hero));
    if (!deed || !take_turn(bout, *deed)) spend_time(bout, one_turn);
  }
  const int wounds = std::min(hero.wounds, hero.stats().health - 1);
  if (std::exchange(battle.hero().wounds, wounds) < wounds)
    battle.say(fmt::format("The fight leaves you {} health of {}.", battle.hero().health(),
                           hero.stats().health));
  if (!bout.has_foes()) note_victory(battle, card);
  return !bout.has_foes();
}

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
