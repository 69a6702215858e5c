#pragma once

#include "game/scenes/open_scene.hpp"
#include "ink/runtime/runner.hpp"

// The game's functions, as Ink calls them.
namespace labyrinth {

struct InkCall {
  Transaction& tx;
  const Agent& agent;
  OpenScene& scene;
  std::span<const ink::Value> arguments;
  int& calls_made;  ///< In this turn.

  /// False for a script that may only read: its effects are rehearsed, and nothing changes.
  bool effective = false;

  std::string text(size_t argument) const { return ink::to_string(arguments[argument]); }
};

/// A function that this system does not have. A later one that has put the name in the vocabulary
/// sets `result`.
struct CallingInk {
  const InkCall& call;
  std::string_view name;
  ink::ExternalResult result;
};

ink::ExternalResult call_function(const InkCall& call, std::string_view name);

void add_functions(Rulebook& rulebook);

}  // namespace labyrinth
