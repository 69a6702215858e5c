#pragma once

#include "game/agents/nature.hpp"

namespace labyrinth::society {

/// Where an agent is ranked. It repeats what other records say, so as to be indexed by it.
struct Standing {
  static constexpr std::string_view kind = "standing";
  static constexpr Index<Standing> best_karma{"standing.best"};
  static constexpr Index<Standing> worst_karma{"standing.worst"};
  static constexpr Index<Standing> by_side{"standing.side"};  ///< Teams and planets, by name.

  AgentId id;
  int karma = 0;
  int renown = 0;
  Team team = Team::bunnies;
  Planet planet = Planet::alpha;

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Standing, id, karma, renown, team, planet)

struct RenownChanged {
  const AgentId& agent;
};

struct ShowStandings {
  static constexpr std::string_view verb = "standings";
};
LABYRINTH_NO_FIELDS(ShowStandings)

struct ChartBar {
  std::string label;
  int value = 0;
  std::optional<std::string> color;
  bool own = false;
};
LABYRINTH_FIELDS(ChartBar, label, value, color, own)

/// Gives a reply the picture `chart`.
void add_chart(Reply& reply, std::string title, std::vector<ChartBar> bars);

/// Such as "Ada 3, Bo -1", for clients that show no picture.
std::string bars_in_words(std::span<const ChartBar> bars);

int renown_of(Transaction& tx, const AgentId& agent);

void add_standings(Rulebook& rulebook);

}  // namespace labyrinth::society
