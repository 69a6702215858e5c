#pragma once

#include "engine/transaction.hpp"

namespace labyrinth {

enum class Landmark { none, home, town, temple };
LABYRINTH_ENUM(Landmark, none, home, town, temple)

struct KnownVenue {
  CardId id;
  std::string name;
  CardId region;  ///< A roomset; empty for the venues around Home.
  std::string color;
  std::optional<std::string> icon;
  Landmark landmark = Landmark::none;

  /// East, south and up. Seen from above, neighbours stand about 1 apart.
  double x = 0;
  double y = 0;
  double z = 0;

  std::optional<int> depth;  ///< None if no door leads there from Home.
  int unknown_doors = 0;
  bool visited = false;
  bool goal = false;                ///< A quest's next step is here.
  std::optional<std::string> line;  ///< The command that goes there, if one does.
};
LABYRINTH_FIELDS(KnownVenue, id, name, region, color, icon, landmark, x, y, z, depth, unknown_doors,
                 visited, goal, line)

/// Each pair of venues is listed once.
struct KnownPassage {
  CardId from;
  CardId to;
  bool shut = false;
};
LABYRINTH_FIELDS(KnownPassage, from, to, shut)

struct KnownRegion {
  CardId id;
  std::string name;
  std::string color;
  int unseen = 0;  ///< Its ordinary rooms that the agent has never been in.
};
LABYRINTH_FIELDS(KnownRegion, id, name, color, unseen)

/// All that an agent's map shows, and `data.map` in the reply to `map`.
struct KnownWorld {
  std::string name;
  CardId here;
  std::vector<KnownVenue> venues;  ///< The nearest to Home first.
  std::vector<KnownPassage> passages;
  std::vector<KnownRegion> regions;
};
LABYRINTH_FIELDS(KnownWorld, name, here, venues, passages, regions)

/// A map is being drawn. Later systems mark it.
struct MarkingMap {
  const AgentId& agent;
  KnownWorld& world;
};

KnownWorld known_world(Transaction& tx, const AgentId& agent);

}  // namespace labyrinth
