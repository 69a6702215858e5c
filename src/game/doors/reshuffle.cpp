#include "game/doors/reshuffle.hpp"

#include <algorithm>

#include "game/doors/opening.hpp"

namespace labyrinth {
namespace {

/// Mends a chart from which rooms are taken.
class Reshuffling {
 public:
  Reshuffling(const Catalogue& cards, Chart& chart) : cards_(cards), chart_(chart) {}

  void put_back(const CardId& venue) {
    const auto room = chart_.rooms.extract(venue);
    for (const auto& far : room.mapped()) {
      if (!far.venue) continue;
      chart_.rooms.at(far.venue).at(far.door) = {};
      freed_.push_back(far);
    }
    std::erase_if(freed_, [&](const DoorEnd& end) { return end.venue == venue; });
    std::erase(chart_.barred, venue);
  }

  /// Joins a room that has been cut off to the rest, or else puts it back.
  void rejoin(const CardId& venue, const std::vector<Reached>& world) {
    const auto own = std::ranges::find(freed_, venue, &DoorEnd::venue);
    const auto other = free_door(world);
    if (own == freed_.end() || !other) return put_back(venue);
    join_doors(cards_, chart_, *own, *other);
    freed_.erase(own);
    std::erase(freed_, *other);
  }

 private:
  /// One that was set free if possible, so that doors never opened stay unknown.
  std::optional<DoorEnd> free_door(const std::vector<Reached>& world) const {
    for (const auto& reached : world) {
      const auto end = std::ranges::find(freed_, reached.venue, &DoorEnd::venue);
      if (end != freed_.end()) return *end;
    }
    for (const auto& reached : world) {
      if (reached.unknown_doors == 0 || !chart_.rooms.contains(reached.venue)) continue;
      const auto doors = doors_of(cards_, chart_, reached.venue);
      return std::ranges::find(doors, CardId(), &Door::to)->own_end;
    }
    return std::nullopt;
  }

  const Catalogue& cards_;
  Chart& chart_;
  std::vector<DoorEnd> freed_;
};

void keep_fixed_rooms(Transaction& tx, Chart& chart) {
  const CardId& home = home_venue(tx.cards()).id;
  place_room(tx.cards(), chart, home);
  if (chart.birthplace) place_room(tx.cards(), chart, chart.birthplace);
  keep_a_door(tx, chart, home);
}

}  // namespace

int reshuffle_all(Transaction& tx, Chart& chart) {
  const auto before = std::ssize(chart.rooms);
  chart.rooms.clear();
  chart.barred.clear();
  keep_fixed_rooms(tx, chart);
  return static_cast<int>(before - std::ssize(chart.rooms));
}

int reshuffle_roomset(Transaction& tx, Chart& chart, const CardId& roomset) {
  const Catalogue& cards = tx.cards();
  const auto before = std::ssize(chart.rooms);
  const auto old_world = present_world(cards, chart);
  Reshuffling reshuffling(cards, chart);
  for (const auto* room : cards.listed<VenueCard>("roomset:" + roomset.text)) {
    if (chart.rooms.contains(room->id)) reshuffling.put_back(room->id);
  }
  // The nearest first, so that each room brings back with it those that lay beyond it.
  auto world = present_world(cards, chart);
  for (const auto& old : old_world) {
    if (!chart.rooms.contains(old.venue)) continue;
    if (std::ranges::find(world, old.venue, &Reached::venue) != world.end()) continue;
    reshuffling.rejoin(old.venue, world);
    world = present_world(cards, chart);
  }
  keep_fixed_rooms(tx, chart);
  return static_cast<int>(before - std::ssize(chart.rooms));
}

}  // namespace labyrinth
