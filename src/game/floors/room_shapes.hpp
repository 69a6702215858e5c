#pragma once

#include "game/floors/area.hpp"
#include "game/floors/vault_card.hpp"
#include "game/floors/zone_card.hpp"

namespace labyrinth::floors {

/// A cell of a room's wall that could become a doorway.
struct Mouth {
  Point at;
  Point outward;
};

struct Room {
  Area cells;  ///< All but its walls.
  std::vector<Mouth> mouths;
  bool natural = false;

  const VaultCard* vault = nullptr;
  Area shell;  ///< The vault's walls, which nothing may pierce.
  std::vector<std::pair<Point, const VaultMark*>> marks;

  void move(Point by);
};

/// A room near the origin that, with its walls, is about `largest` at most. A `grand` one takes the
/// zone's biggest shapes, if it has any.
Room draw_room(const RoomShapes& shapes, Point largest, bool grand, Dice& dice);

/// At the origin, in one of eight `turns` and reflections.
Room vault_room(const VaultCard& vault, int turn);

}  // namespace labyrinth::floors
