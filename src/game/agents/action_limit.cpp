#include "game/agents/action_limit.hpp"

#include <algorithm>

namespace labyrinth {
namespace {

constexpr size_t most_offered = 6;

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

/// A list that the player asked for, such as a shop's wares, stays whole, with one step onward.
void hold_back_the_rest(Transaction& /*tx*/, Replying& replying) {
  auto& actions = replying.reply.actions;
  const auto more = std::ranges::find(actions, ShowOptions::verb, &Action::line);
  if (more == actions.end()) return;
  const auto own = static_cast<size_t>(more - actions.begin());
  Action button = std::move(*more);
  actions.erase(more);
  const size_t kept = own < most_offered ? most_offered - 1 : own + 1;
  if (actions.size() <= kept + 1 || replying.reply.data.find("options")) return;
  actions.resize(kept);
  actions.push_back(std::move(button));
}

}  // namespace

// The button stands before the suggestions until they are cut, and then follows them or goes.
void begin_suggestions(Reply& reply) {
  reply.offer(Action{"More…", std::string(ShowOptions::verb)});
}

void offer_first(Reply& reply, std::span<const Action> urgent) {
  auto& actions = reply.actions;
  const auto more = std::ranges::find(actions, ShowOptions::verb, &Action::line);
  // They must not make a few actions look like a list.
  if (more != actions.end() && std::cmp_less(more - actions.begin(), most_offered))
    std::rotate(actions.begin(), more, more + 1);
  actions.insert(actions.begin(), urgent.begin(), urgent.end());
}

void add_action_limit(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Everything that you might do from here."}, show_options);
  rulebook.listen(hold_back_the_rest);
}

}  // namespace labyrinth
