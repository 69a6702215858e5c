#include <algorithm>
#include <cstdlib>

#include "space/room_sketch.hpp"
#include "space/squared_length.hpp"

namespace labyrinth {
namespace {

struct DoorSite {
  Point point;
  Point inwards;
};

bool is_door_tile(char tile) {
  return tile >= '1' && tile <= '9';
}

/// Whether nothing of the room lies beyond a wall.
bool faces_out(const RoomSketch& room, Point point, Point inwards) {
  const Region sheet = oblong({}, room.reach() + Point{1, 1});
  for (point = point - inwards; sheet(point); point = point - inwards) {
    if (room.at(point) != tile::nothing) return false;
  }
  return true;
}

std::vector<DoorSite> door_sites(const RoomSketch& room) {
  std::vector<DoorSite> sites;
  for (const Point point : room.find(tile::wall)) {
    for (const Point way : four_ways) {
      if (room.at(point + way) == tile::floor && faces_out(room, point, way)) {
        sites.push_back({point, way});
      }
    }
  }
  return sites;
}

/// Where doors look best, clockwise from the west, in halves of the room's reach.
std::vector<Point> door_bearings(int count, Dice& dice) {
  const bool north = count % 2 == 1 || (count > 0 && dice.chance(count == 4 ? 70 : 35));
  const bool south = north && count % 2 == 0;
  const int pairs = (count - (north ? 1 : 0) - (south ? 1 : 0)) / 2;
  std::vector<Point> east{{2, 0}};
  if (pairs == 2) east = {{1, -2}, {2, 0}};
  if (pairs == 3) east = {{1, -2}, {2, 0}, {1, 2}};
  if (pairs == 4) east = {{1, -2}, {2, -1}, {2, 1}, {1, 2}};
  east.resize(pairs);

  std::vector<Point> bearings;
  for (size_t i = east.size(); i-- > 0;) bearings.push_back({-east[i].x, east[i].y});
  if (north) bearings.push_back({0, -2});
  bearings.insert(bearings.end(), east.begin(), east.end());
  if (south) bearings.push_back({0, 2});
  return bearings;
}

/// Lower is better: near the ideal, framed by wall, and not next to another door.
int awkwardness(const RoomSketch& room, DoorSite site, Point ideal) {
  const Point off = site.point - ideal;
  int score = 4 * squared_length(off) + (std::abs(site.point.x) < std::abs(ideal.x));
  for (const Point way : four_ways) {
    if (way != site.inwards && room.at(site.point + way) == tile::floor) score += 1'000;
    if (is_door_tile(room.at(site.point + way))) score += 10'000;
  }
  return score;
}

}  // namespace

std::vector<Point> hang_doors(RoomSketch& room, int count, Dice& dice) {
  std::vector<DoorSite> sites = door_sites(room);
  const Point wall = room.reach() + Point{1, 1};
  std::vector<Point> doorsteps;
  char number = '1';
  // Even the least outline is over four cells each way, so each of its sides has sites to spare.
  for (const Point bearing : door_bearings(count, dice)) {
    const Point ideal{bearing.x * wall.x / 2, bearing.y * wall.y / 2};
    const DoorSite best = *std::ranges::min_element(
        sites, {}, [&](DoorSite site) { return awkwardness(room, site, ideal); });
    std::erase_if(sites, [&](DoorSite site) { return site.point == best.point; });
    room.draw(best.point, number++);
    doorsteps.push_back(best.point + best.inwards);
    room.reserve(doorsteps.back());
  }
  return doorsteps;
}

}  // namespace labyrinth
