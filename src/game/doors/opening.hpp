#pragma once

#include "game/doors/chart.hpp"

// What lies behind an unknown door.
namespace labyrinth {

/// Judges doors for one agent, as things stand.
class Prospects {
 public:
  Prospects(Transaction& tx, const Chart& chart);

  /// The venues that an unknown door of `venue` could lead to.
  std::vector<const VenueCard*> candidates(const CardId& venue) const;

  /// The unknown doors that one of `venue`'s may join when it has no candidate.
  std::vector<DoorEnd> joinable(const CardId& venue) const;

  /// Whether a plugged room is unplaced and fewer than `wanted` unknown doors can be reached.
  bool short_of_doors(size_t wanted) const;

 private:
  bool is_connected(const CardId& venue) const;
  std::vector<DoorEnd> unknown_doors() const;

  Transaction& tx_;
  const Chart& chart_;
  std::vector<Reached> world_;
  std::vector<const VenueCard*> unplaced_;  ///< Of the plugged roomsets.
};

enum class Opened { fixed, led_astray, shut };

/// Opens an unknown door. If it is `fixed`, the chart now says where it leads.
Opened open_door(Transaction& tx, Chart& chart, const DoorEnd& door);

}  // namespace labyrinth
