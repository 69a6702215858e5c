#pragma once

#include "game/props/prop.hpp"

namespace labyrinth {

struct Take {
  static constexpr std::string_view verb = "take";
  std::optional<std::string> prop;
};
LABYRINTH_FIELDS(Take, prop)

struct Drop {
  static constexpr std::string_view verb = "drop";
  std::string prop;
};
LABYRINTH_FIELDS(Drop, prop)

struct Use {
  static constexpr std::string_view verb = "use";
  std::string prop;
};
LABYRINTH_FIELDS(Use, prop)

/// A prop with an `on_use` script was used, and is gone already if it is consumed.
struct Used {
  Agent& agent;
  const PropCard& card;
};

/// Asks what later systems can do with a carried prop. `use` offers these too.
struct Handling {
  const Prop& prop;
  std::vector<Action> actions;
};

Result<const Prop*> find_carried(Transaction& tx, const Agent& agent, std::string_view text);

/// The oldest prop lying in the agent's place that they have room for.
const Prop* first_takeable(Transaction& tx, const Agent& agent);

/// Walks over to a prop and takes it.
void pick_up(Transaction& tx, Agent& agent, const Prop& prop);

/// Issues a prop and tells the agent, as when a scene or a moderator gives it.
Result<const Prop*> give_prop(Transaction& tx, const Agent& agent, const PropCard& card);

void add_handling(Rulebook& rulebook);

}  // namespace labyrinth
