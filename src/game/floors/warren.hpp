#pragma once

#include "game/floors/room_shapes.hpp"

namespace labyrinth::floors {

/// A doorway or corridor.
struct Link {
  size_t from = 0;
  size_t to = 0;
  std::vector<Point> path;  ///< In that order.
  Area cells;
};

/// The rooms of a floor, which touch only by their links. So closing a link is sure to close a way.
struct Warren {
  static constexpr int unreached = 1000;

  std::vector<Room> rooms;
  std::vector<Link> links;

  /// How many links lie between one room and each. Rooms that are `shut` are never entered.
  std::vector<int> hops_from(size_t room, const std::vector<bool>& shut = {}) const;
  int links_of(size_t room) const;
};

/// Grows rooms from one another, with those of `vaults` that fit, and then joins them in loops.
Warren dig_warren(const ZoneCard& zone, Point size, std::vector<const VaultCard*> vaults,
                  Dice& dice);

}  // namespace labyrinth::floors
