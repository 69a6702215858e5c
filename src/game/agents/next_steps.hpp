#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// Asks for the prompt that waits on this agent, whole: its text, actions and data.
struct Prompting {
  const Agent& agent;
  std::optional<Reply> prompt;
};

/// A living agent's command has succeeded and left no prompt open. What listeners tell them ends
/// the reply.
struct Settling {
  const Agent& agent;
};

/// The order in which suggestions are offered.
enum class Urgency { story, onward, next, later, last };

/// Asks what a living agent with no open prompt might do.
struct Suggesting {
  const Agent& agent;
  std::multimap<Urgency, Action> actions;

  template <class Args>
  void suggest(Urgency urgency, std::string label, const Args& args) {
    actions.emplace(urgency, action(std::move(label), args));
  }
};

/// Sees that every reply offers a next step.
void add_next_steps(Rulebook& rulebook);

}  // namespace labyrinth
