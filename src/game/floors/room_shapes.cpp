#include "game/floors/room_shapes.hpp"

#include <algorithm>

namespace labyrinth::floors {
namespace {

enum class Shape { box, cross, round, ring, gallery, hall, cave, cavern };

constexpr Point inside_walls{1, 1};

Area inset_box(Point size, Point margin) {
  return Area::box(inside_walls + margin, size.x - 2 * margin.x, size.y - 2 * margin.y);
}

Area oval(Point size, int margin = 0) {
  Area area;
  const int across = size.x - 2 * margin;
  const int down = size.y - 2 * margin;
  for (const Point cell : inset_box(size, {margin, margin}).points()) {
    const int x = (2 * cell.x - size.x - 1) * down;
    const int y = (2 * cell.y - size.y - 1) * across;
    if (x * x + y * y <= across * across * down * down) area.add(cell);
  }
  return area;
}

/// Two boxes that overlap: evenly as a cross, or anyhow as an L or a T.
Area crossed_boxes(Point size, Dice& dice) {
  const Point margin{dice.between(1, (size.x - 3) / 2), dice.between(1, (size.y - 3) / 2)};
  const Point slide{margin.x * dice.between(-1, 1), margin.y * dice.between(-1, 1)};
  return inset_box(size, {margin.x, 0}).moved({slide.x, 0}) |
         inset_box(size, {0, margin.y}).moved({0, slide.y});
}

/// A long room with bays down both sides.
Area gallery(Point size) {
  const bool lies_across = size.x > size.y;
  Area area = inset_box(size, lies_across ? Point{0, 1} : Point{1, 0});
  for (const Point cell : inset_box(size, {}).points()) {
    if ((lies_across ? cell.x : cell.y) % 2 == 0) area.add(cell);
  }
  return area;
}

/// Noise, smoothed by the vote of each cell's neighbours.
Area cave(Point size, Dice& dice) {
  const auto cells = oval(size).points();
  // Thinner noise leaves bays and buttresses, but would leave nothing of a small cave.
  const double hollow = cells.size() > 120 ? 55 : 63;
  Area area;
  for (const Point cell : cells) {
    if (dice.chance(hollow)) area.add(cell);
  }
  area |= Area::box({(size.x - 1) / 2, (size.y - 1) / 2}, 3, 3);
  for (int round = 0; round < 3; ++round) {
    Area next;
    for (const Point cell : cells) {
      int votes = 0;
      for (int at = 0; at < 9; ++at) votes += area.has(cell + Point{at % 3 - 1, at / 3 - 1});
      if (votes >= (area.has(cell) ? 4 : 6)) next.add(cell);
    }
    area = next;
  }
  return Area::of({(size.x + 1) / 2, (size.y + 1) / 2}).flooded(area);
}

Area outline(Shape shape, Point largest, Dice& dice) {
  const auto sized = [&](Point least, Point most) {
    return Point{dice.between(least.x, std::clamp(largest.x - 2, least.x, most.x)),
                 dice.between(least.y, std::clamp(largest.y - 2, least.y, most.y))};
  };
  const auto odd = [](Point size) { return Point{size.x | 1, size.y | 1}; };
  switch (shape) {
    case Shape::cross:
      return crossed_boxes(sized({5, 5}, {11, 8}), dice);
    case Shape::round: {
      const int across = sized({5, 5}, {9, 9}).y;
      return oval({across, across});
    }
    case Shape::ring: {
      const Point size = sized({7, 7}, {11, 9});
      return dice.chance(50) ? oval(size) - oval(size, 2)
                             : inset_box(size, {}) - inset_box(size, {2, 2});
    }
    case Shape::gallery:
      return gallery(odd(dice.chance(65) ? sized({7, 5}, {15, 5}) : sized({5, 7}, {5, 11})));
    case Shape::hall: {
      const Point size =
          odd(sized({std::clamp(largest.x * 2 / 3, 9, 15), 7 + largest.y / 14 * 2}, {23, 11}));
      const int corner = dice.below(3);
      return inset_box(size, {corner, 0}) | inset_box(size, {0, std::min(corner, 1)});
    }
    case Shape::cave:
      return cave(sized({7, 6}, {13, 9}), dice);
    case Shape::cavern:
      return cave(sized({std::max(9, largest.x * 3 / 4), std::max(7, largest.y * 3 / 4)}, {36, 22}),
                  dice);
    default:
      return inset_box(sized({4, 3}, {9, 6}), {});
  }
}

/// Wall cells with the room behind them, and nowhere else near.
std::vector<Mouth> mouths_of(const Area& cells, const Area& among) {
  std::vector<Mouth> mouths;
  for (const Point outward : sideways) {
    const Point side{outward.y, outward.x};
    const Area beside = cells | cells.moved(side) | cells.moved(Point{} - side);
    const Area sites = (cells.moved(outward) & among) - beside - beside.moved(Point{} - outward);
    for (const Point at : sites.points()) mouths.push_back({at, outward});
  }
  return mouths;
}

}  // namespace

void Room::move(Point by) {
  cells = cells.moved(by);
  shell = shell.moved(by);
  for (auto& mouth : mouths) mouth.at = mouth.at + by;
  for (auto& [at, mark] : marks) at = at + by;
}

Room draw_room(const RoomShapes& shapes, Point largest, bool grand, Dice& dice) {
  std::array weights{shapes.box,     shapes.cross, shapes.round, shapes.ring,
                     shapes.gallery, shapes.hall,  shapes.cave,  shapes.cavern};
  if (grand && shapes.hall + shapes.cavern > 0)
    weights = {0, 0, 0, 0, 0, shapes.hall, 0, shapes.cavern};
  const auto shape = static_cast<Shape>(dice.weighted(weights).value_or(0));
  Room room{.cells = outline(shape, largest, dice), .natural = shape >= Shape::cave};
  room.mouths = mouths_of(room.cells, room.cells.grown());
  return room;
}

Room vault_room(const VaultCard& vault, int turn) {
  Room room{.vault = &vault};
  Point last{0, static_cast<int>(vault.rows.size()) - 1};
  for (const auto& row : vault.rows) last.x = std::max(last.x, static_cast<int>(row.size()) - 1);
  Area entrances;
  for (int y = 0; const auto& row : vault.rows) {
    for (int x = 0; const char character : row) {
      Point at{turn % 2 == 1 ? last.x - x : x, turn / 2 % 2 == 1 ? last.y - y : y};
      if (turn / 4 == 1) std::swap(at.x, at.y);
      ++x;
      const auto* mark = vault.mark(character);
      if (mark->terrain == Terrain::nothing) continue;
      room.marks.emplace_back(at, mark);
      if (character == VaultCard::entrance) {
        entrances.add(at);
      } else {
        (mark->terrain == Terrain::wall ? room.shell : room.cells).add(at);
      }
    }
    ++y;
  }
  room.mouths = mouths_of(room.cells, entrances);
  std::erase_if(room.mouths,
                [&](const Mouth& mouth) { return room.shell.has(mouth.at + mouth.outward); });
  return room;
}

}  // namespace labyrinth::floors
