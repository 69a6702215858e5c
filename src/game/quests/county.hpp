#pragma once

#include "engine/rulebook.hpp"
#include "game/wilds/site.hpp"

namespace labyrinth::searching {

struct CountyPlace {
  std::string name;
  Point at;
  std::vector<CardId> locals;
};
LABYRINTH_FIELDS(CountyPlace, name, at, locals)

/// The part of the Wilds in which a cycle's searches happen. It is the same for everyone.
struct County {
  static constexpr std::string_view kind = "county";
  static constexpr std::string_view only = "now";

  std::string id;
  int cycle = 0;
  std::vector<CountyPlace> homes;  ///< The nearest settlements, the nearest first.
  std::vector<CountyPlace> sites;  ///< Landmarks, no two alike.
  CountyPlace lair;                ///< Where the way to Tristan is.

  /// Null if there is none.
  const CountyPlace* home_of(const CardId& local) const;
  const CountyPlace* place_at(Point region) const;
};
LABYRINTH_FIELDS(County, id, cycle, homes, sites, lair)

/// Whether the world has the cards that a search needs.
bool has_search(const Catalogue& cards);

/// Empty until somebody has gone out, or asked, in this cycle.
const County& county_of(Transaction& tx);
const County& survey_county(Transaction& tx);

void add_county(Rulebook& rulebook);

}  // namespace labyrinth::searching
