#include "game/tower/climb_functions.hpp"

#include "game/combat/report.hpp"
#include "game/combat/story_fights.hpp"
#include "game/tower/ending.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/pack.hpp"
#include "game/tower/warden.hpp"

namespace labyrinth::climbing {
namespace {

struct ClimbFunction {
  FunctionSpec spec;
  Result<bool> (*call)(Ascent&, const InkCall&);
  bool declared_by_combat = false;
};

template <class Kind, bool (*Effect)(Ascent&, const Kind&)>
Result<bool> with_card(Ascent& ascent, const InkCall& call) {
  const auto card = call.tx.cards().named<Kind>(call.text(0));
  if (!card) return std::unexpected(card.error());
  return Effect(ascent, **card);
}

bool give_part(Ascent& ascent, const PartCard& card) {
  if (!card.is_consumable() && !ascent.tower.parts) return false;
  const Find find{ascent.hero().point(), card.id};
  if (!gain_part(ascent, find, true)) lay_find(ascent, find);
  return true;
}

bool give_boon(Ascent& ascent, const BoonCard& card) {
  ascent.edit_kit().boons.push_back(card.id);
  ascent.say(fmt::format("{} is yours, for this climb. {}", card.name, card.description));
  return true;
}

bool set_upon(Ascent& ascent, const CreatureCard& card) {
  Fighter* foe = ascent.spawn(card, ascent.hero().point(), Mood::hunting);
  if (!foe) return false;
  foe->ally = false;
  foe->goal = ascent.hero().point();
  meet_creatures(ascent);
  return true;
}

bool settle_at_once(Ascent& ascent, const CreatureCard& card) {
  return spar(ascent, card);
}

bool reach_ending(Ascent& ascent, const EndingCard& card) {
  ascent.ending = &card;
  return true;
}

template <int Sign>
Result<bool> change_core(Ascent& ascent, const InkCall& call) {
  const auto amount = ink_amount(call, Sign < 0 ? "hurt" : "heal");
  if (!amount) return std::unexpected(amount.error());
  Fighter& hero = ascent.hero();
  hero.wounds = std::clamp(hero.wounds - Sign * *amount, 0, hero.stats().health - 1);
  ascent.say(fmt::format("Your core is at {} of {}.", hero.health(), hero.stats().health));
  return true;
}

Result<bool> change_alert(Ascent& ascent, const InkCall& call) {
  const auto amount = ink_amount(call, "alert", -1000);
  if (!amount) return std::unexpected(amount.error());
  raise_alert(ascent, *amount);
  ascent.say(*amount > 0 ? "Far above, the warden takes note." : "The warden's attention wanders.");
  return true;
}

Result<bool> unroll_floor(Ascent& ascent, const InkCall& /*call*/) {
  reveal_floor(ascent);
  return true;
}

const std::vector<ClimbFunction>& climb_functions() {
  static const std::vector<ClimbFunction> functions{
      {{"gain_part", 1, "In a climb: gives a part or a consumable."},
       with_card<PartCard, give_part>},
      {{"gain_boon", 1, "In a climb: gives a boon."}, with_card<BoonCard, give_boon>},
      {{"befriend", 1, "In a climb: a creature joins the climber."},
       with_card<CreatureCard, befriend>},
      {{"alert", 1, "In a climb: raises the warden's alert, or lowers it."}, change_alert},
      {{"reveal_floor", 0, "In a climb: shows the floor's plan and exits."}, unroll_floor},
      {{"end_climb", 1, "Ends the climb with an ending."}, with_card<EndingCard, reach_ending>},
      {{"fight"}, with_card<CreatureCard, settle_at_once>, true},
      {{"summon"}, with_card<CreatureCard, set_upon>, true},
      {{"hurt"}, change_core<-1>, true},
      {{"heal"}, change_core<1>, true}};
  return functions;
}

void call_climb_function(Transaction& tx, CallingInk& calling) {
  const auto& functions = climb_functions();
  const auto function = std::ranges::find(
      functions, calling.name, [](const auto& each) -> std::string_view { return each.spec.name; });
  if (function == functions.end() || !calling.result || *calling.result) return;
  const InkCall& call = calling.call;
  const Climber* climber = active_climber(tx, call.agent.id);
  if (!climber || !call.effective) {
    calling.result = ink::Value(!call.effective);
    return;
  }
  Ascent ascent(tx, *climber);
  const auto done = function->call(ascent, call);
  if (!done) {
    calling.result = std::unexpected(done.error());
    return;
  }
  calling.result = ink::Value(*done);
  Reply told = ascent.conclude({});
  // The scene has more to say, so what to offer is judged when it has said it.
  if (!ascent.ending) told = {.text = narrate(ascent, {}).text};
  tx.tell(call.agent.id, std::move(told));
}

}  // namespace

void add_climb_functions(Rulebook& rulebook) {
  for (const auto& function : climb_functions()) {
    if (!function.declared_by_combat) rulebook.vocabulary.add_function(function.spec);
  }
  rulebook.listen(call_climb_function);
}

}  // namespace labyrinth::climbing
