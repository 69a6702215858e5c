#pragma once

#include "game/cycle/marks.hpp"
#include "space/geometry.hpp"

namespace labyrinth::turning {

/// A mark that came through the turning.
struct Legacy {
  Calling calling = Calling::adventurer;
  AgentId agent;
  std::string subject;
  std::optional<Point> region;  ///< Where an explorer's place stands in the next cycle.
};
LABYRINTH_FIELDS(Legacy, calling, agent, subject, region)

/// A cycle that is over.
struct Annal {
  static constexpr std::string_view kind = "annal";
  static constexpr size_t most_of_a_calling = 5;

  std::string id;
  int number = 0;
  CardId legend;
  Duration lasted{};
  Duration delay{};
  std::vector<Legacy> legacies;
};
LABYRINTH_FIELDS(Annal, id, number, legend, lasted, delay, legacies)

struct ShowChronicle {
  static constexpr std::string_view verb = "chronicle";
  std::optional<int> cycle;
};
LABYRINTH_FIELDS(ShowChronicle, cycle)

/// Asks what an explorer's place is called. Empty if their entry is gone.
struct NamingLegacy {
  const Legacy& legacy;
  std::string name;
};

/// Those of the last cycle, which stand in this one.
std::vector<const Legacy*> living_legacies(Transaction& tx, Calling calling);

/// A sentence, or nothing if there is no longer anything to tell.
std::string tale_of(Transaction& tx, const Legacy& legacy);

void add_chronicle(Rulebook& rulebook);

}  // namespace labyrinth::turning
