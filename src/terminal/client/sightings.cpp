#include "terminal/client/sightings.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth::terminal {
namespace {

std::string line_to_walk(Point point) {
  return fmt::format("walk {} {}", point.x, point.y);
}

std::string line_to_step(Direction direction) {
  return fmt::format("step {}", name_of_choice(direction));
}

}  // namespace

std::vector<Sighting> sightings_in(const WorldView& view) {
  using enum Sighting::Kind;
  std::vector<Sighting> all;
  const auto add = [&](Sighting::Kind kind, const std::string& id, const Seen& seen,
                       const std::string& line) -> Sighting& {
    return all.emplace_back(Sighting{kind, seen.point(), seen.name, seen.glyph, seen.color,
                                     line.empty() ? line_to_walk(seen.point()) : line, "", id});
  };
  for (const auto& [id, seen] : view.creatures) {
    auto& added = seen.side == "foe" ? add(foe, id, seen, "attack " + id)
                                     : add(creature, id, seen, seen.line);
    added.examine = seen.line;
    added.creature = &seen;
  }
  for (const auto& [id, seen] : view.agents) {
    auto& added = add(person, id, seen, seen.folk ? "look " + seen.name : "inspect " + id);
    if (!seen.folk) added.examine = added.line;
    added.glyph = seen.alive ? "@" : "%";
  }
  for (const auto& [id, seen] : view.people) add(person, id, seen, seen.line);
  for (const auto& [id, seen] : view.features) add(feature, id, seen, seen.line);
  for (const auto& [id, seen] : view.props) {
    auto& added = add(prop, id, seen, "take " + id);
    if (!view.climb) added.examine = "look " + id;
  }
  for (const auto& [id, seen] : view.rifts) {
    auto& added = add(feature, id, seen, seen.line);
    added.name = seen.label;
    added.glyph = "Ω";
    added.color = "#ff87ff";
  }
  for (const auto& [id, seen] : view.doors) {
    auto& added = add(door, id, seen, seen.line);
    added.name = seen.label;
    added.glyph = seen.known ? "+" : "?";
    added.color = seen.known ? "#d7af5f" : "#d787ff";
  }
  for (auto& each : all) {
    if (each.glyph.empty()) each.glyph = each.kind == person ? "@" : "*";
  }
  std::ranges::stable_sort(all, {}, [&](const Sighting& each) {
    return std::pair(each.kind, distance(view.here.point(), each.at));
  });
  return all;
}

std::vector<Landmark> scenery_in_sight(const WorldView& view) {
  const SeenTerrain& terrain = view.terrain;
  const auto range = [&](Point point) { return distance(view.here.point(), point); };
  std::vector<Landmark> found;
  for (int y = terrain.least.y; y <= terrain.most.y; ++y) {
    for (int x = terrain.least.x; x <= terrain.most.x; ++x) {
      const SeenTile* tile = terrain.is_lit({x, y}) ? terrain.at({x, y}) : nullptr;
      if (!tile || (!tile->obstacle && (tile->glyph == "." || tile->glyph == "#"))) continue;
      const auto known = std::ranges::find(found, tile->name,
                                           [](const Landmark& each) { return each.tile->name; });
      if (known == found.end()) {
        found.push_back({tile, {x, y}});
      } else if (range({x, y}) < range(known->at)) {
        known->at = {x, y};
      }
    }
  }
  std::ranges::stable_sort(found, {}, [&](const Landmark& each) {
    return std::pair(!each.tile->obstacle, range(each.at));
  });
  return found;
}

std::string line_to_examine(const WorldView& view, Point point) {
  for (const auto& each : sightings_in(view)) {
    if (each.at == point && !each.examine.empty()) return each.examine;
  }
  const Point offset = point - view.here.point();
  const SeenTile* tile = view.terrain.at(point);
  if (view.climb || !tile) return fmt::format("examine {} {}", offset.x, offset.y);
  return fmt::format("examine {} {} {}", offset.x, offset.y, tile->level - 1 - view.here.z);
}

std::string line_to_reach(const WorldView& view, Point point) {
  for (const auto& each : sightings_in(view)) {
    if (each.at == point) return each.line;
  }
  const Point here = view.here.point();
  if (point == here) return "look";
  return distance(here, point) == 1 ? line_to_step(direction_to(here, point)) : line_to_walk(point);
}

int clear_cells(const WorldView& view, Direction direction) {
  int count = 0;
  for (Point point = view.here.point() + offset_of(direction);; ++count) {
    const SeenTile* tile = view.terrain.at(point);
    if (!tile || !tile->walkable) return count;
    point = point + offset_of(direction);
  }
}

std::string line_to_run(const WorldView& view, Direction direction) {
  const auto sightings = sightings_in(view);
  Point goal = view.here.point();
  for (int left = clear_cells(view, direction); left > 0; --left) {
    const Point next = goal + offset_of(direction);
    if (std::ranges::find(sightings, next, &Sighting::at) != sightings.end()) break;
    goal = next;
  }
  return distance(view.here.point(), goal) > 1 ? line_to_walk(goal) : line_to_step(direction);
}

std::string bearing(Point from, Point to) {
  if (from == to) return "here";
  if (distance(from, to) == 1)
    return fmt::format("next to you, {}", name_of_choice(direction_to(from, to)));
  const Point offset = to - from;
  std::vector<std::string> legs;
  if (offset.y != 0)
    legs.push_back(fmt::format("{} {}", std::abs(offset.y), offset.y < 0 ? "north" : "south"));
  if (offset.x != 0)
    legs.push_back(fmt::format("{} {}", std::abs(offset.x), offset.x < 0 ? "west" : "east"));
  return join_prose(legs);
}

}  // namespace labyrinth::terminal
