#pragma once

#include "game/journal/entries.hpp"

namespace labyrinth {

struct Snap {
  static constexpr std::string_view verb = "snap";
  std::optional<std::string> caption;
};
LABYRINTH_FIELDS(Snap, caption)

void record_deed(Transaction& tx, const AgentId& agent, std::string title, std::string text);

/// What the journal writes by itself, and the verbs that write in it.
void add_diarist(Rulebook& rulebook);

}  // namespace labyrinth
