#include "game/cycle/passenger.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/outdoors.hpp"
#include "game/cycle/clock.hpp"
#include "game/doors/reshuffle.hpp"
#include "game/props/prop.hpp"
#include "game/scenes/telling.hpp"
#include "game/towns/errands.hpp"
#include "game/wilds/wanderer.hpp"

namespace labyrinth::turning {
namespace {

/// Relics, Memory Keys, and what else a quest gives that cannot be put down.
bool belongs_to_cycle(const Catalogue& cards, const PropCard& card) {
  const auto& memories = cards.all<MemoryCard>();
  return card.has_tag("relic") ||
         std::ranges::find(memories, card.id, &MemoryCard::key) != memories.end() ||
         (card.bound && std::ranges::any_of(cards.all<QuestCard>(), [&](const QuestCard* quest) {
            return contains(quest->reward, card.id);
          }));
}

void sort_belongings(Transaction& tx, Passenger& passenger) {
  for (const Prop* prop : carried_by(tx, passenger.id)) {
    const PropCard& card = card_of(tx, *prop);
    if (belongs_to_cycle(tx.cards(), card)) {
      return_to_pool(tx, *prop);
    } else if (card.on_cycle) {
      add_once(passenger.hooks_due, card.id);
    }
  }
}

void forget_doors_and_quests(Transaction& tx, const AgentId& agent) {
  auto& chart = tx.open<Chart>(agent);
  chart.memory = {};
  chart.recalled.clear();
  chart.visited.clear();
  chart.trail.clear();
  reshuffle_all(tx, chart);
  tx.erase<Errands>(agent);
  // A quest may need what a scene gives only once.
  tx.erase<Progress>(agent);
}

void board_newcomer(Transaction& tx, AccountOpened& opened) {
  start_clock(tx);
  if (has_maelstrom(tx.cards())) edit_passenger(tx, opened.account.id);
}

/// The sweep comes to everyone soon, but nobody may act on the old world before it does.
void catch_up_latecomer(Transaction& tx, Commanding& commanding) {
  const auto* passenger = tx.find<Passenger>(commanding.command.agent);
  if (commanding.verb.permission == Permission::system || !passenger ||
      passenger->cycle >= present_cycle(tx).number) {
    return;
  }
  carry_over(tx, passenger->id);
  commanding.answer = tx.take_aftermath()
                          .say("What you were about to do, you will have to do again.")
                          .then(describe_venue(tx, tx.get<Agent>(passenger->id)));
}

/// One at a time, since each may ask something.
void play_due_hooks(Transaction& tx, Agent& agent) {
  const auto is_free = [&] { return agent.alive && !hindrance(tx, agent, Effort::travel); };
  Passenger& passenger = edit_passenger(tx, agent.id);
  if (is_free() && std::exchange(passenger.legend_due, false)) {
    if (const auto* legend = true_legend(tx); legend && legend->on_cycle)
      begin_hook(tx, agent, SceneKind::hook, {.name = "A new world"}, legend->on_cycle);
  }
  while (is_free() && !passenger.hooks_due.empty()) {
    const PropCard& card = prop_card(tx.cards(), passenger.hooks_due.front());
    passenger.hooks_due.erase(passenger.hooks_due.begin());
    if (card.on_cycle && carried_of_card(tx, agent.id, card.id))
      begin_hook(tx, agent, SceneKind::hook, card, card.on_cycle);
  }
}

void bring_news(Transaction& tx, Replying& replying) {
  Reply& reply = replying.reply;
  const auto* agent = tx.find<Agent>(replying.command.agent);
  if (!reply.ok || !agent || !has_maelstrom(tx.cards())) return;
  start_clock(tx);
  const Passenger& passenger = passenger_of(tx, agent->id);
  if (const auto* omen = present_omen(tx); omen && omen->id != passenger.warned) {
    edit_passenger(tx, agent->id).warned = omen->id;
    if (omen->from > 0) reply.text.insert(reply.text.begin(), warning_of(tx, *omen));
  }
  if ((!passenger.legend_due && passenger.hooks_due.empty()) || !agent->elsewhere.empty()) return;
  play_due_hooks(tx, tx.edit(*agent));
  reply.then(tx.take_aftermath());
  if (auto prompt = tx.emit(Prompting{*agent}).prompt) reply.actions = std::move(prompt->actions);
}

}  // namespace

const Passenger& passenger_of(Transaction& tx, const AgentId& agent) {
  static const Passenger unboarded;
  const auto* passenger = tx.find<Passenger>(agent);
  return passenger ? *passenger : unboarded;
}

Passenger& edit_passenger(Transaction& tx, const AgentId& agent) {
  if (const auto* passenger = tx.find<Passenger>(agent)) return tx.edit(*passenger);
  return tx.put(Passenger{agent, present_cycle(tx).number});
}

void send_home(Transaction& tx, const AgentId& agent) {
  // As a script would send them, so that Home's own script does not greet someone who is away.
  Agent& body = tx.open<Agent>(agent);
  arrive(tx, body, home_venue(tx.cards()), {.way = Way::hook, .described = false});
  if (const auto* wanderer = tx.find<Wanderer>(agent)) tx.edit(*wanderer).left_at.reset();
}

void carry_over(Transaction& tx, const AgentId& agent) {
  const Passenger old = passenger_of(tx, agent);
  auto& passenger =
      tx.put(Passenger{agent, present_cycle(tx).number, old.times_found, old.summits});
  passenger.legend_due = true;
  const auto& body = tx.get<Agent>(agent);
  const bool goes_home = (body.alive && body.elsewhere.empty()) || is_outdoors(body.place);
  if (const auto* scene = tx.find<OpenScene>(agent); scene && body.elsewhere.empty())
    close_scene(tx, *scene, Ending::abandoned);
  sort_belongings(tx, passenger);
  forget_doors_and_quests(tx, agent);
  tx.tell(agent,
          Reply{}.say("The world has turned. The Maelstrom had it all for one breath, and put it "
                      "back as it was remembered: this is cycle {}. Doors, quests, Relics and the "
                      "open Wilds are new. The rest of what you had, you have.{} \"chronicle\" "
                      "tells who left their mark.",
                      passenger.cycle, goes_home ? " You come to yourself at Home." : ""));
  if (goes_home) send_home(tx, agent);
  tx.emit(CarriedOver{agent});
}

void add_passengers(Rulebook& rulebook) {
  rulebook.add_record<Passenger>();
  rulebook.listen(board_newcomer);
  rulebook.listen(catch_up_latecomer);
  rulebook.listen(bring_news);
}

}  // namespace labyrinth::turning
