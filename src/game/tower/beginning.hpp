#pragma once

#include "game/tower/climb.hpp"

// Setting out: `climb`, `dream`, `doze` and `wake`.
namespace labyrinth::climbing {

struct StartClimb {
  static constexpr std::string_view verb = "climb";
  std::optional<std::string> anew;
};
LABYRINTH_FIELDS(StartClimb, anew)

struct Dream {
  static constexpr std::string_view verb = "dream";
};
LABYRINTH_NO_FIELDS(Dream)

struct Doze {
  static constexpr std::string_view verb = "doze";
};
LABYRINTH_NO_FIELDS(Doze)

/// A new climb of the Tower is about to begin. A listener may add those who go along.
struct Embarking {
  const Agent& leader;
  std::vector<AgentId> members;
};

/// Asks which cycle it is. The Tower has one plan, and one set of seals, for each.
struct Planning {
  std::string cycle = "1";
};

/// Names the Tower's present plan.
std::string present_plans(Transaction& tx);

bool is_at_the_gate(Transaction& tx, const Agent& agent);

/// Whether they stand at the gate, free, and with no climb of their own.
bool can_embark(Transaction& tx, const Agent& agent);

/// The board of today's dream.
std::string dream_board(Transaction& tx);

void add_beginning(Rulebook& rulebook);

}  // namespace labyrinth::climbing
