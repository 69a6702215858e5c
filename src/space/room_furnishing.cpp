#include <algorithm>
#include <cstdlib>

#include "space/room_sketch.hpp"
#include "space/squared_length.hpp"

namespace labyrinth {
namespace {

/// Every obstacle goes through `RoomSketch::place`, so an idea that does not fit is just left out.
class Furnisher {
 public:
  Furnisher(RoomSketch& room, const RoomWish& wish, std::span<const Point> doorsteps, Dice& dice)
      : room_(room), wish_(wish), doorsteps_(doorsteps), dice_(dice), reach_(room.reach()) {}

  void furnish() {
    mark_arrival();
    light_corners();
    if (wish_.water) pour_water();
    switch (wish_.shape) {
      case RoomShape::round:
        return furnish_rotunda();
      case RoomShape::cave:
        return furnish_cave();
      case RoomShape::open:
        return furnish_garden();
      default:
        return furnish_hall();
    }
  }

 private:
  void furnish_hall() {
    const int style = dice_.below(3);
    if (style == 0) {
      room_.carpet(oblong({}, {reach_.x / 7, reach_.y}));
      if (reach_.y > 4) room_.carpet(oblong({}, {reach_.x, reach_.y / 9}));
    } else {
      if (style == 1 && reach_.y > 2 && !wish_.water)
        fill(oblong({}, {reach_.x / 4, reach_.y / 9}), tile::table);
      room_.carpet(oblong({}, {reach_.x / 3 + 1, reach_.y / 3}));
    }
    if (reach_.y > 4 || (reach_.y > 2 && dice_.chance(60))) raise_colonnades();
    if (reach_.y > 4) set_side_tables();
    line_walls();
  }

  void furnish_rotunda() {
    const Point ring{reach_.x * 2 / 3, reach_.y * 2 / 3};
    if (!wish_.water && dice_.chance(60))
      room_.place({{0, 0}}, dice_.chance(50) ? tile::light : tile::table);
    if (reach_.y > 2) raise_ring(ring);
    const Region outer = oval({}, ring - Point{1, 1});
    const Region inner = oval({}, {ring.x / 2, ring.y / 2});
    const bool hollow = reach_.y > 6 && dice_.chance(60);
    room_.carpet([&](Point point) { return outer(point) && !(hollow && inner(point)); });
    line_walls();
  }

  void furnish_cave() {
    for (int patch = 0; patch < 1 + area() / 130; ++patch) {
      const Point centre = anywhere();
      room_.carpet(oval(centre, {dice_.between(1, 3), 1}));
      room_.carpet(oval(centre + Point{1, 1}, {dice_.between(1, 2), dice_.between(0, 2)}));
    }
    scatter(tile::pillar, area() / 45, false);
    scatter(tile::table, 1 + area() / 150, true);
    scatter(tile::shelf, 1 + area() / 150, true);
    scatter(tile::light, area() / 200, true);
  }

  void furnish_garden() {
    const Point plaza{reach_.x / 3 + 1, reach_.y / 3 + 1};
    if (!wish_.water && dice_.chance(60)) room_.place({{0, 0}}, tile::light);
    if (reach_.y > 2) room_.carpet(oval({}, plaza));
    lay_path(arrival_);
    for (const Point doorstep : doorsteps_) lay_path(doorstep);
    const bool orchard = dice_.chance(50);
    const Point gap{dice_.between(3, 4) + (orchard ? 0 : 1), 3};
    for (int y = 2; y < reach_.y; y += gap.y) {
      for (int x = gap.x - 1; x < reach_.x; x += gap.x) {
        for (const Point spot : {Point{x, y}, Point{x, -y}}) {
          if (orchard) room_.place({spot}, tile::pillar);
          if (!orchard) room_.place({spot - Point{1, 0}, spot}, tile::table);
        }
      }
    }
    line_walls();
  }

  int area() const { return (2 * reach_.x + 1) * (2 * reach_.y + 1); }

  Point anywhere() {
    return {dice_.between(-reach_.x, reach_.x), dice_.between(-reach_.y, reach_.y)};
  }

  bool fill(const Region& region, char tile) {
    return room_.place(room_.find(tile::floor, region), tile);
  }

  /// The plain floor, nearest to `ideal` first.
  std::vector<Point> floor_nearest(Point ideal) const {
    std::vector<Point> floor = room_.find(tile::floor);
    std::ranges::sort(floor, {}, [&](Point point) {
      const Point off = point - ideal;
      return std::pair(squared_length(off), point);
    });
    return floor;
  }

  void place_near(Point ideal, char tile) {
    for (const Point point : floor_nearest(ideal)) {
      if (room_.place({point}, tile)) return;
    }
  }

  void mark_arrival() {
    arrival_ = floor_nearest({0, reach_.y - std::max(1, reach_.y / 4)}).front();
    room_.draw(arrival_, tile::arrival);
    for (const Point way : {Point{-1, 0}, Point{1, 0}, Point{0, 1}}) room_.reserve(arrival_ + way);
  }

  void pour_water() {
    const Point radii{reach_.x / 3, reach_.y / 3};
    const bool poured = wish_.shape == RoomShape::cave ? pour_tarn(radii) : pour_pools(radii);
    if (!poured) place_near({}, tile::water);
  }

  bool pour_tarn(Point radii) {
    for (int attempt = 0; attempt < 8; ++attempt) {
      const Point centre = anywhere();
      if (room_.at(centre) != tile::floor || !fill(oval(centre, radii), tile::water)) continue;
      fill(oval(centre + offset_of(dice_.pick(all_directions)), radii), tile::water);
      return true;
    }
    return false;
  }

  bool pour_pools(Point radii) {
    const auto basin = wish_.shape == RoomShape::hall ? oblong : oval;
    if (wish_.shape == RoomShape::hall && reach_.y > 2 && dice_.chance(50)) {
      if (fill(basin({reach_.x / 2, 0}, {reach_.x / 6, reach_.y / 3}), tile::water)) return true;
    }
    const Region pool = basin({}, radii);
    const bool bridged = reach_.y > 5 && dice_.chance(50);
    return fill([&](Point point) { return pool(point) && (!bridged || point.x != 0); },
                tile::water);
  }

  void light_corners() {
    const bool all_four = reach_.y > 4 || (reach_.y > 2 && dice_.chance(50));
    if (wish_.shape == RoomShape::cave) {
      place_near({-reach_.x, anywhere().y}, tile::light);
      place_near({reach_.x, anywhere().y}, tile::light);
      return;
    }
    place_near({reach_.x, -reach_.y}, tile::light);
    if (all_four) place_near(reach_, tile::light);
  }

  bool stands_clear(Point point) const {
    return std::ranges::all_of(four_ways,
                               [&](Point way) { return room_.is_walkable(point + way); });
  }

  void raise_pillars(Point point) {
    for (const Point each : {point, Point{point.x, -point.y}}) {
      if (stands_clear(each)) room_.place({each}, tile::pillar);
    }
  }

  void raise_colonnades() {
    const int gap = reach_.x < 9 ? 2 : dice_.between(3, 4);
    const int row = reach_.y < 5 ? 2 : reach_.y / 2 + 1;
    for (int x = gap / 2 + 1; x < reach_.x; x += gap) raise_pillars({x, row});
  }

  void raise_ring(Point radii) {
    // Cosines and sines in hundredths, for eight pillars or twelve.
    using Angles = std::vector<Point>;
    const Angles angles =
        reach_.y > 5 ? Angles{{97, 26}, {71, 71}, {26, 97}} : Angles{{92, 38}, {38, 92}};
    for (const Point angle : angles) {
      raise_pillars({(radii.x * angle.x + 50) / 100, (radii.y * angle.y + 50) / 100});
    }
  }

  void set_side_tables() {
    const int x = reach_.x * 3 / 4;
    for (const int y : {-reach_.y / 3, reach_.y / 3}) {
      const std::vector<Point> table{{x - 1, y}, {x, y}};
      if (stands_clear(table[0]) && stands_clear(table[1])) room_.place(table, tile::table);
    }
  }

  bool is_against_wall(Point point) const {
    return room_.beside(point, tile::wall) > 0 && room_.beside(point, tile::floor) > 1;
  }

  /// Short runs of furniture with their backs to the wall.
  void line_walls() {
    int wanted = 1 + reach_.y / 3;
    std::vector<Point> spots =
        room_.find(tile::floor, [&](Point point) { return point.x > 0 && is_against_wall(point); });
    dice_.shuffle(spots);
    for (const Point spot : spots) {
      const bool runs_east =
          room_.at(spot + Point{0, 1}) == tile::wall || room_.at(spot - Point{0, 1}) == tile::wall;
      std::vector<Point> run{spot};
      const Point next = spot + (runs_east ? Point{1, 0} : Point{0, 1});
      if (reach_.y > 2 && is_against_wall(next)) run.push_back(next);
      const bool crowded = std::ranges::any_of(run, [&](Point point) {
        return room_.beside(point, tile::table) + room_.beside(point, tile::shelf) > 0;
      });
      if (crowded || !room_.place(run, wanted % 2 == 1 ? tile::shelf : tile::table)) continue;
      if (--wanted == 0) return;
    }
  }

  void scatter(char tile, int count, bool by_wall) {
    std::vector<Point> spots = room_.find(tile::floor);
    dice_.shuffle(spots);
    for (const Point spot : spots) {
      if (count == 0) return;
      if ((by_wall ? is_against_wall(spot) : stands_clear(spot)) && room_.place({spot}, tile))
        --count;
    }
  }

  /// From a point by the wall straight in to an axis, and along that to the centre.
  void lay_path(Point start) {
    const bool from_side = std::abs(start.x) * reach_.y > std::abs(start.y) * reach_.x;
    const Point bend = from_side ? Point{0, start.y} : Point{start.x, 0};
    const auto between = [](Point point, Point one, Point other) {
      return (point.x - one.x) * (point.x - other.x) <= 0 &&
             (point.y - one.y) * (point.y - other.y) <= 0;
    };
    room_.carpet(
        [&](Point point) { return between(point, start, bend) || between(point, bend, {}); });
  }

  RoomSketch& room_;
  const RoomWish& wish_;
  std::span<const Point> doorsteps_;
  Dice& dice_;
  Point reach_;
  Point arrival_;
};

}  // namespace

void furnish_room(RoomSketch& room, const RoomWish& wish, std::span<const Point> doorsteps,
                  Dice& dice) {
  Furnisher(room, wish, doorsteps, dice).furnish();
}

}  // namespace labyrinth
