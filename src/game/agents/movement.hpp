#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct Step {
  static constexpr std::string_view verb = "step";
  std::string direction;
};
LABYRINTH_FIELDS(Step, direction)

struct Walk {
  static constexpr std::string_view verb = "walk";
  int x = 0;
  int y = 0;
};
LABYRINTH_FIELDS(Walk, x, y)

enum class Way {
  birth,
  death,
  door,
  summons,  ///< Going Home, or a moderator's hand.
  scene,
  hook,  ///< Sent on by a venue's own script.
};

struct Arrival {
  Way way = Way::door;
  std::optional<size_t> door;  ///< The one to come in by, counted from 0.
  bool described = true;       ///< False when only passing through.
};

/// After the agent has been shown the venue.
struct Arrived {
  Agent& agent;
  const VenueCard& venue;
  Way way;
};

/// A step onto one of the place's doors, counted from 0. Whoever keeps doors answers.
struct BumpedDoor {
  Agent& agent;
  size_t door;
  Reply answer;
};

/// A step or a walk is about to end on a point. Whoever keeps something there sets `answer`, and
/// the agent then stops one cell short.
struct Bumping {
  Agent& agent;
  Point point;
  std::optional<Reply> answer;
};

void arrive(Transaction& tx, Agent& agent, const VenueCard& venue, const Arrival& arrival);

/// Walks to a point of the present place, if there is a way.
void approach(Transaction& tx, Agent& agent, Point point);

void add_movement(Rulebook& rulebook);

}  // namespace labyrinth
