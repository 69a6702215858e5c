#pragma once

#include "game/journal/entries.hpp"

namespace labyrinth {

struct ShowJournal {
  static constexpr std::string_view verb = "journal";
  std::optional<std::string> part;
};
LABYRINTH_FIELDS(ShowJournal, part)

struct Peruse {
  static constexpr std::string_view verb = "peruse";
  std::string agent;
  std::optional<std::string> part;
};
LABYRINTH_FIELDS(Peruse, agent, part)

/// An agent opens their own journal at the front. Later systems add what is under way.
struct OpeningJournal {
  const Agent& agent;
  Reply& reply;
};

void add_reading(Rulebook& rulebook);

}  // namespace labyrinth
