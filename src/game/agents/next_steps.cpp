#include "game/agents/next_steps.hpp"

#include "game/agents/action_limit.hpp"
#include "game/agents/lingering.hpp"
#include "game/agents/looking.hpp"

namespace labyrinth {
namespace {

/// A prompt's answers come first, so that the nth button is the nth choice. A fight's moves are not
/// numbered, so all but the first follow the reply's own actions, and can be held back.
void lead_with_answers(Reply& reply, std::vector<Action> answers) {
  const bool are_moves = !answers.empty() && !answers.front().at;
  const auto later = are_moves ? answers.begin() + 1 : answers.end();
  reply.then({.actions = std::exchange(reply.actions, {answers.begin(), later})});
  if (are_moves) begin_suggestions(reply);
  reply.then({.actions = {later, answers.end()}});
}

void offer_next_steps(Transaction& tx, Replying& replying) {
  const auto& agent = tx.get<Agent>(replying.command.agent);
  Reply& reply = replying.reply;
  if (auto prompt = tx.emit(Prompting{agent}).prompt)
    return lead_with_answers(reply, std::move(prompt->actions));
  if (agent.alive && reply.ok) {
    tx.emit(Settling{agent});
    reply.then(tx.take_aftermath());
  }
  begin_suggestions(reply);
  if (agent.alive) {
    auto suggestions = tx.glance([&] { return tx.emit(Suggesting{agent}).actions; });
    for (auto& [urgency, suggested] : suggestions) reply.offer(std::move(suggested));
  }
  if (!reply.data.find("venue") || reply.actions.size() == 1) reply.offer("Look around", Look{});
  if (!agent.alive) tx.emit(Lingering{reply});
}

}  // namespace

void add_next_steps(Rulebook& rulebook) {
  rulebook.listen(offer_next_steps);
}

}  // namespace labyrinth
