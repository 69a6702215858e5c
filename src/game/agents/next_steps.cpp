#include "game/agents/next_steps.hpp"

#include "game/agents/looking.hpp"

namespace labyrinth {
namespace {

struct ShowOptions {
  static constexpr std::string_view verb = "options";
};
LABYRINTH_NO_FIELDS(ShowOptions)

/// Its actions are added as any reply's are, but with none held back.
Reply show_options(Transaction& /*tx*/, const ShowOptions& /*args*/) {
  Reply reply;
  reply.data.set("options", true);
  return reply.say("You think over what you might do from here.");
}

/// The reply's own actions all stay, and at least one suggestion after them.
void hold_back_the_rest(Reply& reply, size_t own) {
  constexpr size_t most_offered = 6;
  const size_t kept = std::max(own + 1, most_offered - 1);
  if (reply.actions.size() <= kept + 1) return;
  reply.actions.resize(kept);
  reply.offer("More…", ShowOptions{});
}

void offer_next_steps(Transaction& tx, Replying& replying) {
  const auto& agent = tx.get<Agent>(replying.command.agent);
  Reply& reply = replying.reply;
  if (auto prompt = tx.emit(Prompting{agent}).prompt) {
    // The prompt's answers come first, so that the nth button is the nth choice.
    for (auto& own : std::exchange(reply.actions, std::move(prompt->actions)))
      reply.offer(std::move(own));
    return;
  }
  if (agent.alive && reply.ok) {
    tx.emit(Settling{agent});
    reply.then(tx.take_aftermath());
  }
  const size_t own = reply.actions.size();
  if (agent.alive) {
    for (auto& [urgency, suggested] : tx.emit(Suggesting{agent}).actions)
      reply.offer(std::move(suggested));
  }
  if (!reply.data.find("venue") || reply.actions.empty()) reply.offer("Look around", Look{});
  if (!reply.data.find("options")) hold_back_the_rest(reply, own);
}

}  // namespace

void add_next_steps(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Everything that you might do from here."}, show_options);
  rulebook.listen(offer_next_steps);
}

}  // namespace labyrinth
