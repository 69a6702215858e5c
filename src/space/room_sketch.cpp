#include "space/room_sketch.hpp"

#include <algorithm>
#include <cstdlib>

namespace labyrinth {

Region oval(Point centre, Point radii) {
  // Half a cell more on each radius avoids a lone point at each pole.
  const int wide = (2 * radii.x + 1) * (2 * radii.x + 1);
  const int tall = (2 * radii.y + 1) * (2 * radii.y + 1);
  return [=](Point point) {
    const Point off = point - centre;
    return 4 * (off.x * off.x * tall + off.y * off.y * wide) <= wide * tall;
  };
}

Region oblong(Point centre, Point radii) {
  return [=](Point point) {
    return std::abs(point.x - centre.x) <= radii.x && std::abs(point.y - centre.y) <= radii.y;
  };
}

RoomSketch::RoomSketch(Point reach, bool mirrored)
    : reach_(reach),
      mirrored_(mirrored),
      reserved_(2 * reach.x + 3, 2 * reach.y + 3),
      rows_(reserved_.height(), std::string(reserved_.width(), tile::nothing)) {}

char RoomSketch::at(Point point) const {
  const Point index = from_corner(point);
  return reserved_.contains(index) ? rows_[index.y][index.x] : tile::nothing;
}

void RoomSketch::draw(Point point, char tile) {
  const Point index = from_corner(point);
  if (reserved_.contains(index)) rows_[index.y][index.x] = tile;
}

bool RoomSketch::is_walkable(Point point) const {
  const char here = at(point);
  return here == tile::floor || here == tile::rug || here == tile::arrival;
}

std::vector<Point> RoomSketch::find(char tile, const Region& region) const {
  std::vector<Point> found;
  for (int y = -reach_.y - 1; y <= reach_.y + 1; ++y) {
    for (int x = -reach_.x - 1; x <= reach_.x + 1; ++x) {
      if (at({x, y}) == tile && (!region || region({x, y}))) found.push_back({x, y});
    }
  }
  return found;
}

int RoomSketch::beside(Point point, char tile) const {
  int count = 0;
  for (const Point way : four_ways) count += at(point + way) == tile ? 1 : 0;
  return count;
}

void RoomSketch::carpet(const Region& region) {
  for (const Point point : find(tile::floor, region)) draw(point, tile::rug);
}

bool RoomSketch::place(std::vector<Point> points, char tile) {
  if (mirrored_) {
    for (size_t i = points.size(); i-- > 0;) points.push_back({-points[i].x, points[i].y});
  }
  const auto is_free = [&](Point point) {
    return at(point) == tile::floor && !reserved_.get(from_corner(point));
  };
  if (points.empty() || !std::ranges::all_of(points, is_free)) return false;
  for (const Point point : points) draw(point, tile);
  if (is_in_one_piece()) return true;
  for (const Point point : points) draw(point, tile::floor);
  return false;
}

std::vector<Point> RoomSketch::flood(Point start) const {
  BitGrid visited(reserved_.width(), reserved_.height());
  visited.set(from_corner(start));
  std::vector<Point> reached{start};
  for (size_t i = 0; i < reached.size(); ++i) {
    for (const Point way : four_ways) {
      const Point next = reached[i] + way;
      if (!is_walkable(next) || visited.get(from_corner(next))) continue;
      visited.set(from_corner(next));
      reached.push_back(next);
    }
  }
  return reached;
}

bool RoomSketch::is_in_one_piece() const {
  size_t walkable = 0;
  Point any;
  for (int y = -reach_.y; y <= reach_.y; ++y) {
    for (int x = -reach_.x; x <= reach_.x; ++x) {
      if (!is_walkable({x, y})) continue;
      ++walkable;
      any = {x, y};
    }
  }
  return flood(any).size() == walkable;
}

std::vector<std::string> RoomSketch::rows() const {
  std::vector<std::string> kept;
  size_t left = std::string::npos;
  size_t right = 0;
  for (const std::string& row : rows_) {
    if (row.find_first_not_of(tile::nothing) == std::string::npos) continue;
    left = std::min(left, row.find_first_not_of(tile::nothing));
    right = std::max(right, row.find_last_not_of(tile::nothing));
    kept.push_back(row);
  }
  for (std::string& row : kept) row = row.substr(left, right - left + 1);
  return kept;
}

}  // namespace labyrinth
