#pragma once

#include <functional>

#include "space/bit_grid.hpp"
#include "space/room_plan.hpp"

namespace labyrinth {

namespace tile {
inline constexpr char nothing = ' ';
inline constexpr char wall = '#';
inline constexpr char floor = '.';
inline constexpr char rug = ',';
inline constexpr char water = '~';
inline constexpr char pillar = 'o';
inline constexpr char table = 'a';
inline constexpr char shelf = 'b';
inline constexpr char light = '*';
inline constexpr char arrival = '@';
}  // namespace tile

inline constexpr std::array<Point, 4> four_ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

using Region = std::function<bool(Point)>;

/// The points within an ellipse, which reaches `radii` from its centre.
Region oval(Point centre, Point radii);
Region oblong(Point centre, Point radii);

/// A room plan being drawn. Its centre is (0, 0), so that mirroring is a change of sign.
class RoomSketch {
 public:
  /// The floor may reach `reach` from the centre; the wall lies beyond.
  RoomSketch(Point reach, bool mirrored);

  Point reach() const { return reach_; }

  char at(Point point) const;
  void draw(Point point, char tile);
  bool is_walkable(Point point) const;

  /// Row by row.
  std::vector<Point> find(char tile, const Region& region = {}) const;

  /// How many of the four neighbours are that tile.
  int beside(Point point, char tile) const;

  /// Keeps obstacles off a point.
  void reserve(Point point) { reserved_.set(from_corner(point)); }

  /// Turns the plain floor of a region to rug.
  void carpet(const Region& region);

  /// Sets an obstacle on all the points, and their mirror images in a mirrored room, or on none if
  /// one is not free or they would cut the floor in two.
  bool place(std::vector<Point> points, char tile);

  /// The walkable points that are joined to `start`, nearest first.
  std::vector<Point> flood(Point start) const;

  /// Without empty margins.
  std::vector<std::string> rows() const;

 private:
  Point from_corner(Point point) const { return point + reach_ + Point{1, 1}; }
  bool is_in_one_piece() const;

  Point reach_;
  bool mirrored_;
  BitGrid reserved_;
  std::vector<std::string> rows_;
};

// The stages of drawing, in order. The shape is never `any`.
void outline_room(RoomSketch& room, RoomShape shape, Dice& dice);
/// Returns the floor in front of each door.
std::vector<Point> hang_doors(RoomSketch& room, int count, Dice& dice);
void furnish_room(RoomSketch& room, const RoomWish& wish, std::span<const Point> doorsteps,
                  Dice& dice);

}  // namespace labyrinth
