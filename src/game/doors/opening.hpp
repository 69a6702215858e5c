#pragma once

#include "game/doors/chart.hpp"

// What lies behind an unknown door.
namespace labyrinth {

struct Candidate {
  const VenueCard* venue;
  double weight;
};

/// Judges doors for one agent, as things stand.
class Prospects {
 public:
  Prospects(Transaction& tx, const Chart& chart);

  /// The venues that an unknown door of `venue` could lead to.
  std::vector<Candidate> candidates(const CardId& venue) const;

  /// The unknown doors that one of `venue`'s may join when it has no candidate.
  std::vector<DoorEnd> joinable(const CardId& venue) const;

  /// Whether a plugged room is unplaced, and fewer than `wanted` unknown doors can be reached.
  bool short_of_doors(const CardId& from, size_t wanted) const;

 private:
  std::vector<DoorEnd> unknown_doors(const CardId& from) const;
  bool is_unplaced(const VenueCard& venue, bool from_known_world) const;

  Transaction& tx_;
  const Chart& chart_;
  std::map<CardId, int> depths_;            ///< Of the known world.
  std::vector<const VenueCard*> unplaced_;  ///< Of the plugged roomsets.
};

enum class Opened { fixed, led_astray, shut };

/// Opens an unknown door. If it is `fixed`, the chart now says where it leads.
Opened open_door(Transaction& tx, Chart& chart, const DoorEnd& door);

}  // namespace labyrinth
