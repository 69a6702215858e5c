#include <algorithm>
#include <cstdlib>

#include "space/room_sketch.hpp"

namespace labyrinth {
namespace {

Region either(Region one, Region other) {
  return [one = std::move(one), other = std::move(other)](Point point) {
    return one(point) || other(point);
  };
}

/// Repeats a region of the south-east quarter in the other three.
Region fourfold(Region quarter) {
  return [quarter = std::move(quarter)](Point point) {
    return quarter({std::abs(point.x), std::abs(point.y)});
  };
}

Region chamfered(Point reach, int cut) {
  return fourfold([=](Point point) { return point.x + point.y <= reach.x + reach.y - cut; });
}

Region cross(Point reach, Point notch) {
  return either(oblong({}, {reach.x, reach.y - notch.y}), oblong({}, {reach.x - notch.x, reach.y}));
}

Region with_alcoves(Point reach) {
  const int depth = reach.y > 8 ? 2 : 1;
  const Region alcoves = fourfold([=](Point point) {
    const int bay = (point.x + 1) / 6;
    return (point.x + 1) % 6 < 3 && bay * 6 + 1 < reach.x;
  });
  return either(oblong({}, {reach.x, reach.y - depth}), alcoves);
}

Region with_apse(Point reach) {
  const int depth = reach.y * 2 / 3;
  return either(oblong({0, depth}, reach), oval({0, depth - reach.y}, {reach.x / 2, depth}));
}

Region with_turrets(Point reach) {
  const int size = reach.y / 4;
  return either(oblong({}, reach - Point{size, size}),
                fourfold(oval(reach - Point{size, size}, {size, size})));
}

Region hall_outline(Point reach, Dice& dice) {
  switch (dice.below(reach.y < 3 ? 2 : reach.y < 5 ? 5 : 6)) {
    case 0:
      return chamfered(reach, dice.between(1, reach.y / 2));
    case 1:
      return oblong({}, reach);
    case 2:
      return cross(reach, {dice.between(reach.x / 3, reach.x / 2), dice.between(1, reach.y / 2)});
    case 3:
      return with_alcoves(reach);
    case 4:
      return with_apse(reach);
    default:
      return with_turrets(reach);
  }
}

Region round_outline(Point reach, Dice& dice) {
  switch (dice.below(reach.y < 4 ? 1 : reach.y < 5 ? 2 : 4)) {
    case 0:
      return oval({}, reach);
    case 1:
      return either(oval({}, reach - Point{1, 1}), cross(reach, reach - Point{1, 1}));
    case 2:
      return either(oval({}, {reach.x, reach.y / 2}), oval({}, {reach.x / 2, reach.y}));
    default:
      return either(oval({}, {reach.x * 3 / 5, reach.y}),
                    fourfold(oval({reach.x - reach.y / 2, 0}, {reach.y / 2, reach.y / 2})));
  }
}

/// A core with a lobe against each side, so that the cave fills its box, and more at random.
Region cave_outline(Point reach, Dice& dice) {
  Region cave = oval({}, {reach.x * 2 / 3, std::max(2, reach.y * 2 / 3)});
  for (int lobe = 0; lobe < 4 + reach.y / 2; ++lobe) {
    const Point radii{dice.between(1 + reach.x / 5, 1 + reach.x / 3),
                      dice.between(1 + reach.y / 6, 1 + reach.y / 3)};
    const Point room = reach - radii;
    Point centre{dice.between(-room.x, room.x), dice.between(-room.y, room.y)};
    if (lobe < 4) {
      const Point way = four_ways[lobe];
      centre = way.x != 0 ? Point{way.x * room.x, centre.y} : Point{centre.x, way.y * room.y};
    }
    for (const int thirds : {3, 2, 1}) {
      cave = either(std::move(cave), oval({centre.x * thirds / 3, centre.y * thirds / 3}, radii));
    }
  }
  return cave;
}

Region outline_of(RoomShape shape, Point reach, Dice& dice) {
  switch (shape) {
    case RoomShape::round:
      return round_outline(reach, dice);
    case RoomShape::cave:
      return cave_outline(reach, dice);
    case RoomShape::open:
      return chamfered(reach, dice.between(0, reach.y / 2));
    default:
      return hall_outline(reach, dice);
  }
}

}  // namespace

void outline_room(RoomSketch& room, RoomShape shape, Dice& dice) {
  const Region outline = outline_of(shape, room.reach(), dice);
  for (const Point point : room.find(tile::nothing, oblong({}, room.reach()))) {
    if (outline(point)) room.draw(point, tile::floor);
  }
  const std::vector<Point> joined = room.flood({});
  for (const Point point : room.find(tile::floor)) room.draw(point, tile::nothing);
  for (const Point point : joined) room.draw(point, tile::floor);
  for (const Point point : joined) {
    for (const Direction direction : all_directions) {
      const Point next = point + offset_of(direction);
      if (room.at(next) == tile::nothing) room.draw(next, tile::wall);
    }
  }
}

}  // namespace labyrinth
