#pragma once

#include "game/doors/standpoint.hpp"

// What lies behind an unknown door.
namespace labyrinth {

struct Candidate {
  const VenueCard* venue;
  double weight;
};

/// Whether the venue is in a shuffle only when an unknown door has dealt it there.
bool is_dealt(const VenueCard& venue);

/// Judges doors for one agent, as things stand.
class Prospects {
 public:
  explicit Prospects(const Atlas& atlas) : Prospects(atlas, atlas.tx().command().channel) {}
  Prospects(const Atlas& atlas, std::string_view chat_channel);

  /// The venues that an unknown door there could lead to.
  std::vector<Candidate> candidates(Standpoint standpoint) const;

  /// Whether one of them can be drawn. It looks no further than the first.
  bool promises(Standpoint standpoint) const;

  /// The unknown doors that one of `venue`'s may join when it has no candidate.
  std::vector<DoorEnd> joinable(const CardId& venue) const;

  /// Whether a plugged room is unplaced, and fewer than `wanted` unknown doors can be reached.
  bool short_of_doors(const CardId& from, int wanted) const;

 private:
  /// Visits each candidate until `visit` gives true, and says whether it did.
  template <class Visit>
  bool any_candidate(Standpoint& standpoint, Visit visit) const;

  std::vector<const VenueCard*> by_channel(const VenueCard& here, bool connected) const;
  bool is_placed(const VenueCard* venue) const;

  const Atlas& atlas_;
  const Catalogue& cards_;
  std::string chat_channel_;
  std::vector<const std::vector<const VenueCard*>*> pack_;  ///< Each plugged roomset's rooms.
  std::vector<const VenueCard*> wanderers_;                 ///< Those of every shuffle.
  std::vector<const VenueCard*> placed_;                    ///< Sorted.
};

enum class Opened { fixed, led_astray, shut };

/// Opens an unknown door. If it is `fixed`, the chart now says where it leads.
Opened open_door(Transaction& tx, const Chart& chart, const DoorEnd& door);

/// If a plugged room is unplaced and no unknown door can be reached from `venue`, adds one there
/// or nearby.
void keep_a_door(Transaction& tx, Chart& chart, const CardId& venue);

}  // namespace labyrinth
