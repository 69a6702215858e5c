#pragma once

#include "game/doors/chart.hpp"

namespace labyrinth {

/// The region of venues that wander into any shuffle. No card's id can begin with `@`.
inline constexpr std::string_view far_off_region = "@far-off";

/// Where a venue lies on everyone's map, whatever their doors.
struct MapSite {
  CardId region;  ///< A roomset, or empty.
  double x = 0;
  double y = 0;
  double z = 0;
};

/// Each roomset is a country around Home's. A venue's id fixes its height, and its turn on a spiral
/// among the others of its country, so that no two overlap from above.
class Geography {
 public:
  explicit Geography(const Catalogue& cards);

  MapSite site_of(const CardId& venue);

 private:
  const std::vector<CardId>& spiral_of(const CardId& region);
  CardId region_of(const CardId& venue) const;

  const Catalogue& cards_;
  std::vector<CardId> regions_;                      ///< Home's first, then the starters.
  std::map<CardId, std::vector<CardId>> outskirts_;  ///< By region, venues with no roomset.
  std::map<CardId, std::vector<CardId>> spirals_;
  double spacing_ = 0;  ///< Between the middles of two countries.
};

}  // namespace labyrinth
