#include "game/tower/offers.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/action_limit.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/combat/forecast.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/report.hpp"
#include "game/combat/tactics.hpp"
#include "game/doors/exploring.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/scenes/open_scene.hpp"
#include "game/tower/climb_view.hpp"
#include "game/tower/growth.hpp"
#include "game/tower/hacking.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/pack.hpp"
#include "game/tower/passage.hpp"
#include "game/tower/roaming.hpp"
#include "game/tower/seals.hpp"
#include "game/tower/warden.hpp"

namespace labyrinth::climbing {
namespace {

void offer_all(Reply& reply, std::vector<Action> actions) {
  for (auto& each : actions) reply.offer(std::move(each));
}

/// The way up first, then those unknown, then branches.
void offer_exits(Ascent& ascent, Reply& reply) {
  const auto& exits = ascent.bearings().exits;
  if (!exits.empty() && is_barred(ascent)) {
    reply.offer("Take the rift to the Pit", Retreat{});
    return;
  }
  for (const int rank : {0, 1, 2}) {
    for (size_t index = 0; index < exits.size(); ++index) {
      const KnownExit& known = exits[index];
      if (rank != (!known.identified ? 1 : exit_at(ascent.plan(), known).branch ? 2 : 0)) continue;
      reply.offer(known.identified ? "Ascend: " + exit_label(ascent, known)
                                   : fmt::format("Ascend: ??? ({})",
                                                 bearing_in_words(ascent.hero().point(), known)),
                  Ascend{static_cast<int>(index) + 1});
    }
  }
}

void offer_remedy(Ascent& ascent, Reply& reply) {
  if (needs_rest(ascent) && (ascent.hero().health_share() < 0.7 || !ascent.tower.healing))
    reply.offer("Rest", Rest{});
  for (const Move& move :
       ascent.hero().health_share() < 0.5 ? std::span(ascent.prowess.moves) : std::span<Move>()) {
    if (move.is_chosen() && !move.power->is_hostile() &&
        (move.power->has(EffectKind::heal) || move.power->has(EffectKind::mend)) &&
        ascent.wait_for(ascent.hero(), move) == 0 && ascent.afford(*move.power))
      reply.offer(capitalize(move.power->name), Special{move.key});
  }
}

/// One that is unknown, or that is known to do lasting good.
void offer_potion(Ascent& ascent, Reply& reply) {
  for (const Part& part : ascent.kit().parts) {
    const PartCard& card = part_card(ascent.tx.cards(), part.card);
    if (!card.is_consumable()) continue;
    const bool known = is_known(ascent, part.card);
    if (known && (card.harmful || !card.special->effects.empty() || card.special->damage > 0))
      continue;
    reply.offer(fmt::format("{} the {}", known ? "Use" : "Try", name_of_part(ascent, part.card)),
                Use{std::to_string(part.id)});
    return;
  }
}

void offer_in_peace(Ascent& ascent, Reply& reply, Fighter* bystander) {
  constexpr double easy = 0.25;
  const bool worth_it = bystander && (ascent.tower.levels || bystander->mood >= Mood::patrolling) &&
                        cost_of_fighting(ascent, *bystander) < easy &&
                        can_get_at(ascent, *bystander);
  const auto offer_fight = [&] {
    reply.offer("Fight " + ascent.name_of(*bystander), Fight{std::to_string(bystander->id)});
  };
  if (worth_it) offer_fight();
  if (!bystander) offer_remedy(ascent, reply);
  const bool done = ascent.bearings().explored;
  // With squads about, or little core to spare, the exit is the better part of valour.
  const bool pressed =
      ascent.warden().squads > 0 || (!ascent.tower.healing && ascent.hero().health_share() < 0.4);
  if (done && !bystander && ascent.hero().health_share() > 0.6) offer_potion(ascent, reply);
  if (const Part* spare = done ? better_spare(ascent) : nullptr)
    reply.offer(fitting_action(ascent, *spare));
  if (done || pressed) offer_exits(ascent, reply);
  if (!done) reply.offer("Explore", Explore{});
  if (bystander) offer_fight();
  offer_exits(ascent, reply);
  offer_all(reply, hacks_at_hand(ascent));
  if (const Part* spare = better_spare(ascent)) reply.offer(fitting_action(ascent, *spare));
  if (needs_rest(ascent)) reply.offer("Rest", Rest{});
  offer_potion(ascent, reply);
  if (done) reply.offer("Sweep this timeline", Sweep{});
}

void tell_of_creatures(Ascent& ascent, Reply& reply) {
  constexpr size_t most_told = 3;
  std::vector<std::string> told;
  for (Fighter* each : ascent.in_view()) {
    if (!each->is_ally() && told.size() < most_told) add_once(told, sum_up_creature(ascent, *each));
  }
  if (told.empty()) return;
  reply.text.push_back(join(told, " "));
  reply.data.set("recap", reply.text.back());
}

void offer_every_move(Ascent& ascent, Reply& reply) {
  const bool autonomous = reply.data.find("stopped");
  if (autonomous && reply.data["stopped"].text() != "choice") tell_of_creatures(ascent, reply);
  const auto choice = choice_waiting(ascent);
  Fighter* hunter = pursuer_of(ascent);
  if (choice && !hunter) {
    reply.text.insert(reply.text.end(), choice->text.begin(), choice->text.end());
    // The answers come first, so that the nth button is the nth choice.
    offer_all(reply, std::exchange(reply.actions, choice->actions));
    return;
  }
  if (hunter) {
    const bool on_exit =
        std::ranges::count(ascent.bearings().exits, ascent.hero().point(), &KnownExit::point) > 0;
    if (on_exit && !is_barred(ascent) && is_badly_hurt(ascent))
      reply.offer("Take the exit", Ascend{});
    offer_fighting(ascent, reply);
    if (ascent.bearings().explored) offer_exits(ascent, reply);
    reply.offer("Walk on", Explore{});
    offer_exits(ascent, reply);
    return;
  }
  offer_all(reply, ascent.urged);
  if (reply.data["stopped"].text() == "terminal") offer_all(reply, hacks_at_hand(ascent));
  const auto seen = ascent.in_view();
  const auto foe = std::ranges::find_if(seen, [&](const Fighter* each) {
    return ascent.are_foes(*each, ascent.hero()) && ascent.lit.get(each->point());
  });
  offer_in_peace(ascent, reply, foe == seen.end() ? nullptr : *foe);
  if (!ascent.kit().parts.empty()) reply.offer("Kit", ShowProps{});
}

void keep_to_the_climb(Transaction& tx, Attempting& attempt) {
  const Climber* climber =
      attempt.effort > Effort::mind ? active_climber(tx, attempt.agent.id) : nullptr;
  if (!climber) return;
  const Stakes stakes = tx.get<Climb>(climber->climb).stakes;
  attempt.veto =
      Error{"in_climb",
            stakes == Stakes::dream ? "You are dreaming. Wake first."
            : stakes == Stakes::life
                ? "You are up the Tower. The ways out are the top, and the rift beside each seal."
                : "You are up the Tower, and the only way is on."};
}

/// An empty prompt, so that no other system suggests anything.
void silence_suggestions(Transaction& tx, Prompting& prompting) {
  if (!prompting.prompt && active_climber(tx, prompting.agent.id)) prompting.prompt.emplace();
}

/// For refusals, and for the verbs of other systems.
void keep_the_climb_in_sight(Transaction& tx, Replying& replying) {
  const AgentId& agent = replying.command.agent;
  const Climber* climber = replying.reply.data.find("climb") ? nullptr : active_climber(tx, agent);
  if (!climber) return;
  Ascent ascent(tx, *climber);
  Reply own;
  add_climb_data(ascent, own);
  if (!tx.find<OpenScene>(agent)) offer_next_moves(ascent, own);
  replying.reply.then({.actions = std::move(own.actions), .data = std::move(own.data)});
}

}  // namespace

void offer_next_moves(Ascent& ascent, Reply& reply) {
  begin_suggestions(reply);
  offer_every_move(ascent, reply);
}

void add_offers(Rulebook& rulebook) {
  rulebook.listen(keep_to_the_climb);
  rulebook.listen(silence_suggestions);
  rulebook.listen(keep_the_climb_in_sight);
}

}  // namespace labyrinth::climbing
