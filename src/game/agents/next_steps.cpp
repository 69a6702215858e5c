#include "game/agents/next_steps.hpp"

#include "game/agents/action_limit.hpp"
#include "game/agents/lingering.hpp"
#include "game/agents/looking.hpp"

namespace labyrinth {
namespace {

void offer_next_steps(Transaction& tx, Replying& replying) {
  const auto& agent = tx.get<Agent>(replying.command.agent);
  Reply& reply = replying.reply;
  if (auto prompt = tx.emit(Prompting{agent}).prompt) {
    // A fight's moves can be held back, but not a scene's numbered choices.
    if (reply.actions.empty() && !prompt->actions.empty() && !prompt->actions.front().at) {
      begin_suggestions(reply);
      reply.then({.actions = std::move(prompt->actions)});
      return;
    }
    // The prompt's answers come first, so that the nth button is the nth choice.
    for (auto& own : std::exchange(reply.actions, std::move(prompt->actions)))
      reply.offer(std::move(own));
    return;
  }
  if (agent.alive && reply.ok) {
    tx.emit(Settling{agent});
    reply.then(tx.take_aftermath());
  }
  begin_suggestions(reply);
  if (agent.alive) {
    for (auto& [urgency, suggested] : tx.emit(Suggesting{agent}).actions)
      reply.offer(std::move(suggested));
  }
  if (!reply.data.find("venue") || reply.actions.size() == 1) reply.offer("Look around", Look{});
  if (!agent.alive) tx.emit(Lingering{reply});
}

}  // namespace

void add_next_steps(Rulebook& rulebook) {
  rulebook.listen(offer_next_steps);
}

}  // namespace labyrinth
